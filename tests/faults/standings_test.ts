import assert from "node:assert/strict";
import { resolveInputs } from "../../lib/app/inputs.ts";
import { readStandings } from "../../lib/app/match/standings.ts";
import { Game, makePgn, parsePgn } from "../../mod.ts";
import { caseWorkspace, readCase } from "./cases.ts";

async function tally(text, faults = []) {
  using folder = caseWorkspace([], { "a.pgn": text });
  const onFault = ({ message, isWarning }) => isWarning || faults.push(message);
  const { players, endings } = await readStandings(resolveInputs([folder.path("a.pgn")]), {
    onFault,
  });
  return {
    points: Object.fromEntries(players.map(({ name, points }) => [name, points])),
    endings,
    faults,
  };
}

const game = (white, black, result, moves = "", more = "") =>
  `[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]\n${more}\n${moves}\n\n`;

Deno.test("a game whose sides have one name, or none, is reported and not counted", async () => {
  const faults = [];
  await assert.rejects(tally(readCase("standings-same-name.pgn"), faults));
  assert.match(faults[0], /both sides have the same name, "Eng"/);
  const mixed = await tally(
    game("?", "?", "1-0") + game("A", "?", "1-0") + game("A", "A 2", "0-1"),
  );
  assert.deepEqual(mixed.points, { A: 1, "A 2": 1 });
  assert.match(mixed.faults.join(), /^neither side has a name/);
});

Deno.test("a result in the tags is enough, unless the file was cut off", async () => {
  const bare = await tally(readCase("standings-tags-only.pgn"));
  assert.deepEqual([bare.points, bare.faults], [{ Alder: 1.5, Birch: 0.5 }, []]);
  const headed = `${game("A", "B", "1-0")}Round 2\n\n${game("B", "A", "-/+")}Final table\n`;
  assert.deepEqual((await tally(headed)).points, { A: 2, B: 0 });
  const typed = game("A", "B", "1-0", "1. e4 e5");
  assert.deepEqual((await tally(typed + typed)).points, { A: 2, B: 0 });
  for (const cut of [typed.trimEnd(), `[Event "Tabiya match"]\n${game("A", "B", "1-0")}`]) {
    const { points, faults } = await tally(typed + cut);
    assert.deepEqual([points, faults], [{ A: 1, B: 0 }, [
      "it is cut off: no result follows its moves",
    ]]);
  }
});

Deno.test("forfeits and byes score", async () => {
  assert.deepEqual((await tally(readCase("standings-forfeit.pgn"))).points, { A: 1, B: 1 });
  const rounds = [
    game("A", "B", "-/+", "*"),
    game("A", "B", "1-0 ff", "1-0"),
    game("A", "B", "*", "+ -"),
    game("A", "B", "0-0", "0-0"),
    game("A", "B", "-/-"),
    game("C", "BYE", "1/2-1/2"),
    game("A", "B", "*", "1. e4 +/-"),
  ];
  assert.deepEqual(await tally(rounds.join("")), {
    points: { A: 2, B: 1, C: 0.5 },
    endings: { forfeit: 5, bye: 1 },
    faults: [],
  });
});

Deno.test("Termination has the standard's values, and the finer cause survives", async () => {
  const text = makePgn(
    Game.start().withTags({ White: "A", Black: "B" }).play("e4").resign("black"),
  );
  assert(text.includes('[Termination "normal"]\n[TerminationDetails "resignation"]\n'));
  assert.equal(parsePgn(text).outcome.reason, "resignation");
  const earlier = game("B", "A", "1-0", "1. e4 1-0", '[Termination "resignation"]\n');
  assert.deepEqual((await tally(text + earlier)).endings, { resignation: 2 });

  const reason = (value) => parsePgn(`[Termination "${value}"] 1. e4 1-0`).outcome.reason;
  assert.deepEqual(
    ["Rules infraction", "rules infraction", "illegal move", "Normal"].map(reason),
    ["recorded", "illegal-move", "illegal-move", "recorded"],
  );
});
