// The kernel's short cuts for plain games, against the lexer and the tree.

import assert from "node:assert/strict";
import { preparePgnJob } from "../../lib/collection/batch.ts";
import { convertGame } from "../../lib/collection/convert.ts";
import { concat } from "../../lib/core/bytes.ts";
import { decodeText } from "../../lib/core/text.ts";
import { replayPlainSpan, writePlainSpan } from "../../lib/pgn/plain.ts";
import { replaySpan } from "../../lib/pgn/read/replay.ts";
import { packBatch } from "../../lib/pgn/read/span.ts";
import { Splitter } from "../../lib/pgn/read/splitter.ts";
import { Position } from "../../mod.ts";
import { utf8 } from "../support/encodings.ts";

const SCALE = Number(Deno.args[0] ?? 1);
let state = SCALE;
const below = (count) => Math.floor((state = state * 48271 % 0x7fffffff) / 0x7fffffff * count);
const pick = (items) => items[below(items.length)];
const oneIn = (count) => below(count) === 0;
const times = (count, make) => Array.from({ length: count }, make);

/** Prefers what is rare, and leaves the pieces that castle at home for a while. */
function chooseMove(position, ply) {
  const moves = position.moves();
  const rare = moves.filter((move) => {
    if (move.promotion) return true;
    if (!/^[a-h][45]|e[18]/.test(move.from)) return false;
    const { castling, enPassant } = position.describe(move);
    return castling || enPassant;
  });
  if (rare.length > 0 && oneIn(2)) return pick(rare);
  const move = pick(moves);
  return ply < 50 && /[aeh][18]/.test(move?.from) ? pick(moves) : move;
}

const LINES = times(120 * SCALE, () => {
  let position = Position.initial();
  const line = [];
  for (let ply = 0, plies = below(260), move; ply < plies; ply++) {
    if (!(move = chooseMove(position, ply))) break;
    line.push({ position, move, san: position.formatMove(move) });
    position = position.play(move);
  }
  return line;
});

const COMMENT_WORDS = [
  ...["a", "the", "initiative", "[%clk 0:01:00]", "[%eval -0.35]", "[%cal", "]", "[%", "%", "1-0"],
  ...["(x)", ";", "[Event", '"x"]', "|~"],
];
const makeLongWord = () => pick(["x", "[%c x"]) + "y".repeat(60 + below(20)) + pick(["", "]"]);
const makeComment = () =>
  pick(["{", "{ "]) +
  times(below(pick([3, 3, 30])), () => oneIn(300) ? makeLongWord() : pick(COMMENT_WORDS))
    .join(" ") +
  pick(["}", " }"]);

const TAG_NAMES = [
  ...["Site", "Date", "Round", "White", "Black", "ECO", "WhiteElo", "WhiteEloX", "A", "a", "UTC"],
  ...["WhiteRatingDiff", "WhiteRatingDifff", "Whit", "constructor", "Results", "EventDate"],
];
const TAG_VALUES = ["", "?", "Lékó, Péter", " x ", "½ {", "A rather long name of an event, 1999"];

/** Writes a move with more of its origin than it needs, or without its signs. */
function respell({ move: { from }, san }) {
  if (oneIn(2)) return san.replace(/(?<=^[NBRQK].*)x|[+#]/g, "");
  return san.replace(/^([NBRQ])(?=[a-h][1-8]$)/, `$1${pick([from, ...from])}`);
}

function makeGame(line = pick(LINES)) {
  const result = pick(["1-0", "0-1", "1/2-1/2", "*"]);
  const [lineBreak, afterNumber, notes] = [
    pick(["\n", "\r\n"]),
    pick(["", " "]),
    pick([1, 9, 999]),
  ];
  const tags = TAG_NAMES.filter(() => oneIn(2)).map((name) => `[${name} "${pick(TAG_VALUES)}"]`);
  for (const tag of [`[Result "${result}"]`, '[Variant "Standard"]'].slice(0, 1 + below(2))) {
    tags.splice(below(tags.length), 0, tag);
  }
  const words = line.slice(0, oneIn(3) ? below(12) : undefined).flatMap((step, ply) => [
    (ply % 2 && !oneIn(5) ? "" : `${(ply >> 1) + 1}${ply % 2 ? "..." : "."}${afterNumber}`) +
    (oneIn(20) ? respell(step) : step.san) +
    (step.san.length < 6 && oneIn(notes * 5) ? pick(["!", "?", "!!", "??", "!?", "?!"]) : ""),
    ...oneIn(notes * 5) ? [pick(["$1", "$14", "$255", "!?"])] : [],
    ...oneIn(notes) ? times(pick([1, 1, 2]), makeComment) : [],
  ]);
  const movetext = [...oneIn(9) ? [makeComment()] : [], ...words, result]
    .map((word) => word + (oneIn(12) ? lineBreak : " ")).join("");
  return ['[Event "E"]', ...tags, "", movetext, ""].join(lineBreak);
}

const SPLINTERS = [
  ...' \n\r\t\0\x01\x7f\x85\xa0é\ufeff{}()[]"\\;%$.!?+#=-*/:x018aeghbBNKQO',
  ...[" 1. ", " 1... ", " 1-0 ", " 0-0 ", " O-O ", " O-O-O ", " -- ", " $0 ", " $256 ", " $01 "],
  ...[" e.p. ", "=Q", "=K", " {} ", " {a  b} ", " {a\n[%b]} ", " (1. d4) ", " ! ", " N ", "\n\n"],
  ...["Event", "Site", "site", "result", "Result", "FEN", "SetUp", "variant", "Variant", "ECO"]
    .map((name) => `\n[${name} "1-0"]`),
  ...['\n[variant "Standard"]', '\n[FEN "4k3/8/8/8/8/8/8/4K3 w - - 0 1"]', '\n[Result "*"]'],
];

/** Most faults go where the parts of a game meet. */
function mangle(text) {
  const seams = Array.from(text.matchAll(pick([/\r?\n/g, /[ {}]/g])), ({ index }) => index);
  const at = pick([below(text.length), pick(seams) ?? 0, text.length - below(12), below(3)]);
  return text.slice(0, at) + (oneIn(6) ? "" : pick(SPLINTERS)) +
    text.slice(at + pick([0, 0, 1, 2]));
}

function split(text, checksGames = false, chunkSize = Infinity) {
  const [bytes, splitter, spans] = [utf8(text), new Splitter(false, undefined, checksGames), []];
  for (let at = 0; at < bytes.length; at += chunkSize) {
    spans.push(...splitter.push(bytes.subarray(at, at + chunkSize)));
  }
  return [...spans, ...splitter.finish()];
}

const PGN = { format: "pgn", comments: true, variations: true, lines: false, addEco: false };

/** Compares each short cut that takes the game with the long way. Returns whether all took it. */
function compare(span) {
  const text = decodeText(span.bytes, span.start, span.end);
  const [quick, replay] = [replayPlainSpan(span), replaySpan(span, {})];
  if (quick) assert.deepEqual(quick, replay, text);
  if (span.checkedPlies !== undefined) assert.equal(span.checkedPlies, quick?.plies, text);
  return [false, true].map((comments) => {
    const written = writePlainSpan(span, comments);
    if (!written) return false;
    const options = { ...PGN, comments, variations: oneIn(2), lines: oneIn(2) };
    assert.equal(written.plies, quick?.plies, text);
    assert.equal(decodeText(written.text), decodeText(convertGame(span, options, replay)), text);
    return true;
  }).every(Boolean);
}

Deno.test("plain games are checked and written as the lexer and the tree would", () => {
  const spans = split(LINES.map((line) => makeGame(line)).join(""), true);
  assert.equal(spans.length, LINES.length);
  assert(spans.every(replayPlainSpan));
  assert(
    spans.filter(({ checkedPlies }) => checkedPlies !== undefined).length > 0.9 * spans.length,
  );
  assert(spans.filter(compare).length > 0.8 * spans.length);
});

Deno.test("a mangled game takes the short cuts only if they give the same answer", () => {
  const games = times(2500 * SCALE, () => mangle(makeGame(pick(LINES).slice(0, 30))));
  const taken = split(games.join(""), true).filter(compare).length;
  assert(taken > 0.1 * games.length && taken < 0.9 * games.length, String(taken));
});

Deno.test("no splinter, wherever it stands in a game, changes what a short cut answers", () => {
  const game = '[Result "1-0"]\n[Variant "Standard"]\n\n1. e4 {a} f5 2.exf5! $2 g5 3. Qh5# 1-0\n';
  for (let at = 0; at <= game.length; at++) {
    const games = SPLINTERS.map((splinter) => game.slice(0, at) + splinter + game.slice(at));
    for (const text of games) split(text).forEach(compare);
  }
  assert(compare(split(game)[0]));
});

Deno.test("any move is accepted by the short cut exactly when it is legal", () => {
  const opening = (line, ply) => line.slice(0, ply).map(({ san }) => san).join(" ");
  let legal = 0;
  for (const line of LINES.filter(({ length }) => length > 1)) {
    // Wrong moves are likeliest to pass in check, near the right to castle, or after a double step.
    const tense = line.flatMap(({ position, san }, ply) =>
      position.isCheck() || /^O|^[a-h]x.[36]/.test(san) ? [ply, ply + 2] : []
    );
    for (const ply of [below(line.length), pick(tense) ?? 0, pick(tense) ?? 0]) {
      const nearby = line.slice(Math.max(0, ply - 6), ply + 14).map(({ san }) => san);
      const unnamed = nearby.map((san) => san.replace(/(?<=^[NBRQ]).(?=x?[a-h])/, ""));
      const enPassant = ["a", "c", "e", "g"].map((file) => `${file}x${pick("bdfh")}${pick("36")}`);
      for (const san of new Set([...nearby, ...unnamed, ...enPassant, "O-O", "O-O-O"])) {
        const [span] = split(`[Result "*"]\n${opening(line, ply)} ${san} *`);
        const { error, warnings } = replaySpan(span, { comment() {} });
        const isSound = !error && warnings.length === 0 && replaySpan(span, {}).language === "en";
        assert.equal(replayPlainSpan(span) !== undefined, isSound, decodeText(span.bytes));
        legal += Number(isSound);
      }
    }
  }
  assert(legal > 1000);
});

Deno.test("games are split where the lexer would split them, in chunks of any size", () => {
  const places = (spans) =>
    spans.map((
      { start, gameStart, end, offset, line },
    ) => [offset, gameStart - start, end - start, line]);
  for (let run = 0; run < 300 * SCALE; run++) {
    const text = times(8, () => mangle(makeGame(pick(LINES).slice(0, 6)))).join("");
    // The kernel takes no game that has a tab before a tag's value.
    const expected = places(split(text.replaceAll('\n[Result "', '\n[Result\t"')));
    assert.deepEqual(places(split(text)), expected, text);
    assert.deepEqual(places(split(text, true)), expected, text);
    assert.deepEqual(places(split(text, oneIn(2), 1 + below(900))), expected, text);
  }
});

Deno.test("a game past the kernel's limits is left to the lexer", () => {
  const shuffle = (count, note = "") => `Nf3 ${note} Nf6 Ng1 Ng8 `.repeat(count);
  const tags = (count) =>
    times(count, (_, at) => `[T${"abcdefghij"[at % 10]}${"abcdefghij"[at / 10 | 0]} ""]\n`).join(
      "",
    );
  const game = (head, moves) => split(`${head}[Result "*"]\n\n${moves}*\n`)[0];
  assert(compare(game(tags(63), shuffle(512, "{a} {b} {c} {d} {e} {f} {g} {h}"))));
  assert(compare(game("", `e4 ${"{a}".repeat(4096)}`)));
  assert(!compare(game(tags(64), "")));
  assert(!compare(game("", shuffle(513))));
  assert(!compare(game("", `e4 ${"{a}".repeat(4097)}`)));
  assert(!compare(game("", `e4 {${"a ".repeat(40_000)}} `)));
});

Deno.test("a job gives the same text whichever way each game goes", async () => {
  const text = times(200, () => oneIn(2) ? makeGame() : mangle(makeGame())).join("");
  const spans = split(`${text}${makeGame()}`, true).slice(0, -1);
  const replays = spans.map((span) => ({ span, replay: replaySpan(span, {}) }))
    .filter(({ replay }) => !replay.error);
  const plies = replays.reduce((sum, { replay }) => sum + replay.plies, 0);
  const expected = concat(replays.map(({ span, replay }) => convertGame(span, PGN, replay)));
  for (const job of [{}, { output: PGN }, { output: PGN, candidates: true }]) {
    const report = (await preparePgnJob(job))(packBatch(spans));
    assert.deepEqual([report.kept, report.plies], [replays.length, plies]);
    assert.equal(decodeText(report.output), job.output ? decodeText(expected) : "");
  }
});
