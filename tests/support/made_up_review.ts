// Reviews made to order, so that tests of how one is shown need no engine.

import { gameTitle } from "../../lib/game/tags.ts";
import { winPercent } from "../../lib/review/scoring.ts";
import { positionPly } from "../../lib/rules/position.ts";
import { parsePgn } from "../../mod.ts";

/** `verdicts` are by ply. A score holds until the next; `turning` lists plies, the deciding first. */
export function madeUp(pgn, { verdicts = {}, turning = [], accuracy = 80, ...rest } = {}) {
  const game = parsePgn(pgn);
  let after = { cp: 0 };
  const moves = game.mainline().map(({ san }, index) => {
    const [before, at] = [after, positionPly(game.start) + index];
    const verdict = verdicts[index + 1] ?? {};
    after = verdict.after ?? before;
    const shift = winPercent(after) - winPercent(before);
    const [number, color] = [Math.floor(at / 2) + 1, at % 2 ? "black" : "white"];
    const scores = { before, after, chances: winPercent(after), shift, loss: Math.abs(shift) };
    return { ply: index + 1, number, color, san, phase: "opening", ...scores, ...verdict };
  });
  const sides = Object.fromEntries(
    Object.entries(Object.groupBy(moves, ({ color }) => color)).map(([color, own]) => {
      const played = { moves: own.length, accuracy, averageLoss: 100 - accuracy };
      const count = (mark) => [mark, own.filter((move) => move.mark === mark).length];
      const marks = Object.fromEntries(["!!", "!", "?!", "?", "??"].map(count));
      return [color, { ...played, marks, phases: { opening: played } }];
    }),
  );
  const turningPoints = turning.map((ply) => moves[ply - 1]);
  const review = { moves, sides, turningPoints, turningPoint: turningPoints[0], ...rest };
  return { title: gameTitle(game.tags), game, review };
}

export const between = (white, black) => `[White "${white}"]\n[Black "${black}"]\n\n`;

export function foolsMate(tags = between("Fool", "Sage"), blunder = {}, options = {}) {
  const reason = { kind: "allowed", motifs: ["mate"], text: "allows mate in 1" };
  const lines = { better: ["Nc3", "d5"], refutation: ["Qh4#"] };
  return madeUp(`${tags}1. f3 e5 2. g4 Qh4# 0-1`, {
    verdicts: {
      1: { after: { cp: -70 }, mark: "?!", better: ["e4"] },
      2: { mark: "!" },
      3: { after: { mate: -1 }, mark: "??", reason, ...lines, ...blunder },
    },
    turning: [3],
    opening: { eco: "A00", name: "Barnes Opening: Fool's Mate", ply: 4 },
    ...options,
  });
}

const blunder = (cp) => ({ after: { cp }, mark: "??" });

/** Games that a layout may trip over. */
export const AWKWARD = {
  "no moves": madeUp('[Event "?"]\n\n*'),
  "one move": madeUp("1. e4 *"),
  "300 moves": madeUp(`${"Nf3 Nf6 Ng1 Ng8 ".repeat(150)}*`, {
    verdicts: { 301: blunder(-400), 302: blunder(0), 599: blunder(-1250) },
    turning: [599, 301, 302],
  }),
  "Black first": madeUp('[FEN "4k3/8/8/8/8/8/4P3/4K3 b - - 0 57"]\n\n57... Kd8 58. e4 *', {
    verdicts: { 1: { ...blunder(500), better: ["Ke7"], refutation: ["Kd2"] } },
    turning: [1],
  }),
  "null moves": madeUp("1. e4 -- 2. d4 -- *", {
    verdicts: { 2: { ...blunder(300), better: ["e5"], refutation: ["d4"] } },
    turning: [2],
  }),
  "wide names": foolsMate(between("丁立人".repeat(40), "\x1b[31m👨‍👩‍👧 Réti")),
};
