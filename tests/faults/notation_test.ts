import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { gameTextToSpan, indexBatch } from "../../lib/collection/indexing.ts";
import { readSpans } from "../../lib/pgn/read/read.ts";
import { readGame } from "../../lib/pgn/read/record.ts";
import { packBatch } from "../../lib/pgn/read/span.ts";
import { withLanguage } from "../../lib/pgn/source.ts";
import { makeFen } from "../../lib/rules/fen.ts";
import { readGivenFen } from "../../lib/rules/given_fen.ts";
import { LANGUAGES, translateMoves } from "../../lib/rules/languages.ts";
import { SQUARES } from "../../lib/rules/names.ts";
import { completeTypedMove, parseTypedMoves } from "../../lib/rules/typed_moves.ts";
import { makeGlyph, makePgn, parseFen, parsePgn, Position, readPgn } from "../../mod.ts";
import { readCase } from "./cases.ts";

async function read(source, options) {
  const records = await Array.fromAsync(readPgn(source, options));
  assert.equal(records.length, 1);
  const { game, error, warnings } = records[0].read();
  assert.equal(records[0].check().error?.message, error?.message);
  const sans = game.mainline().map(({ san }) => san).join(" ");
  return { game, error, sans, warnings: warnings.map(({ message }) => message) };
}

async function assertReads(source, sans, options) {
  const found = await read(source, options);
  assert.deepEqual([found.error?.message, found.warnings, found.sans], [undefined, [], sans]);
  return found.game;
}

const movetext = (game) => makePgn(game).split("\n\n")[1].replaceAll("\n", " ");
const from = (fen, moves) => `[FEN "${fen}"]\n\n${moves}`;

const ALL_PIECES = "e4 d5 exd5 Nf6 Bb5+ c6 dxc6 Qb6 cxb7+ Kd8 bxa8=Q Rg8 Nf3 Bd7 Kf1";

Deno.test("a game in any language reads as the English one, stated or not", async () => {
  await assertReads(
    readCase("piece-letters-localized.pgn"),
    "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 Qe2",
  );
  for (const language of LANGUAGES) {
    const text = `1. ${translateMoves(ALL_PIECES, language)} *`;
    await assertReads(text, ALL_PIECES);
    await assertReads(text, ALL_PIECES, { language });
    await assertReads(`1. ${ALL_PIECES} *`, ALL_PIECES, { language });
  }
});

Deno.test("Russian is read with its colons, crosses and look-alike letters", async () => {
  await assertReads(
    "1. е4 е5 2. Сс4 Kс6 3. Фh5 Кf6 4. Ф:f7х 1-0",
    "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",
  );
  await assertReads("1. Кg1—f3 е7—е5 2. К:е5 Кре7 3. e3 Kpe8 *", "Nf3 e5 Nxe5 Ke7 e3 Ke8");
});

Deno.test("R is a king where the game is French, and a rook where nothing says so", async () => {
  const fen = "4k1n1/8/8/8/8/8/8/R3K3 w - - 0 1";
  await assertReads(from(fen, "1. Rd1 Cf6 *"), "Kd1 Nf6");
  await assertReads(from(fen, "1. Rd1 (1. Ta2) *"), "Kd1");
  await assertReads(from(fen, "1. Rd2 Re7 *"), "Kd2 Ke7");
  await assertReads(from(fen, "1. Rd1 Ke7 *"), "Rd1 Ke7");
  await assertReads(from(fen, "1. Rd1 *"), "Rd1");
  await assertReads(from(fen, "1. Rd1 *"), "Kd1", { language: "fr" });
  await assertReads(from("8/P6k/8/8/8/8/8/K7 w - - 0 1", "1. a8D Kg6 *"), "a8=Q Kg6");
});

Deno.test("a game with two legal readings is refused until its language is named", async () => {
  const dutch = readCase("dutch-knight-read-as-pawn.pgn");
  const { error } = await read(dutch);
  assert.match(error.message, /English \(en\) and Dutch \(nl\)/);
  assert.equal(error.remedy, "name-language");
  await assertReads(dutch, "e4 e5 Nf3 Nc6 Nc3 Nf6 d4 exd4", { language: "nl" });
  await assertReads(dutch, "e4 e5 f3 c6 c3 f6 d4 exd4", { language: "en" });
  assert.throws(() => parsePgn("1. e4 e5 2. Se2 *"), /German \(de\) and Czech \(cs\)/);
  const readIn = (text, language) => Array.fromAsync(readPgn(text, { language }));
  assert.equal((await readIn("1. e4 e5 2. Se2 *", "cs"))[0].read().game.node.san, "Be2");
  await assert.rejects(readIn("1. e4 *", "xx"), /not among the languages/);
  await assertReads("1. e4 e5 2. Pf3 Pc6 (2... Lc5) *", "e4 e5 Nf3 Nc6");
  await assertReads("1. Pe4 Pe5 2. Pf3 *", "e4 e5 f3");
});

Deno.test("an English game with a slip is not mended into another language's", async () => {
  for (
    const moves of ["2. Re2", "2. Kf3", "2. Sf3 Nc6", "2. Nf3 Sc6", "2. Bc4 Df6", "2. Kf3 Kf6"]
  ) {
    assert((await read(`1. e4 e5 ${moves} *`)).error, moves);
  }
});

Deno.test("a foreign game's fault is told at its own move", async () => {
  const { error, sans } = await read("1. e4 e5 2. Sf3 Sc6 3. Lb5 Sf5 *");
  assert.match(error.message, /^3\.\.\. Sf5 is illegal/);
  assert.equal(sans, "e4 e5 Nf3 Nc6 Bb5");
  const sideline = await read("1. e4 e5 2. Sf3 (2. Sf4) Sc6 3. Lb5 *");
  assert.deepEqual([sideline.error, sideline.warnings.length], [undefined, 1]);
});

Deno.test("a stored game reads the same later, and one stored earlier as it did", async () => {
  async function store(text, language) {
    const spans = (await Array.fromAsync(readSpans(withLanguage(text, language)))).flat();
    return readGame(gameTextToSpan(indexBatch(packBatch(spans)).games[0])).game;
  }
  assert.equal(movetext(await store("1. Pf3 {Pc3} Pf6 *", "nl")), "1. Nf3 { Pc3 } 1... Nf6 *");
  const stale = "r3k2r/8/8/8/8/8/8/R2K3R w KQkq - 0 1";
  assert.equal((await store(from(stale, "1. Ra2 *"))).start.chess960, false);
  const readStored = (text) => readGame(gameTextToSpan({ pgn: Buffer.from(text), lead: 0 })).game;
  assert.equal(readStored("1. Pf3 *").node.san, "f3");
  assert.equal(readStored(from(stale, "1. O-O *")).node.san, "O-O");
});

Deno.test("typed moves are read in their language, in either case", () => {
  const start = parsePgn(from("4k3/P7/8/8/8/8/2P5/RN2K3 w - - 0 1", "*")).position;
  const type = (text, language) => start.formatMove(parseTypedMoves(start, text, language)[0]);
  const typed = ["Rd1", "rd1", "cc3", "c3", "Ta2", "a8=D", "a7a8r", "Nc3"];
  assert.deepEqual(
    typed.map((text) => type(text, "fr")),
    ["Kd1", "Kd1", "Nc3", "c3", "Ra2", "a8=Q+", "a8=R+", "Nc3"],
  );
  assert.deepEqual(["крd1", "кс3", "Kc3"].map((text) => type(text, "ru")), ["Kd1", "Nc3", "Nc3"]);
  assert.throws(() => type("Ra2", "fr"), /no white king can reach a2/);
  assert.deepEqual(completeTypedMove(start, "s", "de"), ["Sa3", "Sc3", "Sd2"]);
});

Deno.test("only moves are translated for showing", () => {
  const kept = "2Nb4/Rb6/8 w KQ - Nf3.pgn B12 Kasparov";
  assert.equal(translateMoves(`1.Kf1 Rxa8+ e8=Q ${kept}`, "fr"), `1.Rf1 Txa8+ e8=D ${kept}`);
});

Deno.test("kings that were put in the centre are a comment, and a real move stays", async () => {
  const { game, sans, warnings } = await read(readCase("dgt-kings-to-centre.pgn"));
  assert.deepEqual([sans, game.result, warnings.length], ["Re6+ Kf3 Rd6 Ke3 Ke5", "1/2-1/2", 1]);
  assert.match(game.node.comments[0], /kings were put in the centre.*Ke4/);
  for (const end of ["Ke4 Kd5 1-0", "Kd4 {[%clk 0:01:00]} Ke5 0-1", "Kd5 1-0", "Ke4 Ke5 ½-½"]) {
    const { error, sans, game } = await read(`1. a3 a6 2. ${end}`);
    assert.deepEqual([error, sans, game.node.comments.length], [undefined, "a3 a6", 1], end);
  }
  for (const end of ["Ke4 *", "Kd4 1-0", "Kf4 1-0", "Ke4 Kd5 3. a4 1-0"]) {
    assert((await read(`1. a3 a6 2. ${end}`)).error, end);
  }
  await assertReads(from("7k/7p/8/8/8/4K3/8/8 w - - 0 1", "1. Ke4 1-0"), "Ke4");
});

Deno.test("editorial signs are glyphs, and those that lead in go to the next move", async () => {
  const game = await assertReads(readCase("editorial-sign-rejects-game.pgn"), "e4 e6 d4 d5");
  assert.equal(movetext(game), "1. e4 e6 $145 { The French. } 2. d4 d5 *");
  const signs = await assertReads(
    "1. e4² e5 (⌓1... c5 <=>) (RR 1... e6 ZZ) 2. Nf3TN |^ (+) ∆ 2... Nc6 o^ µ _|_ *",
    "e4 e5 Nf3 Nc6",
  );
  assert.equal(
    movetext(signs),
    "1. e4 $14 e5 (1... c5 $142 $132) (1... e6 $145 $22) 2. Nf3 $146 $36 $138 Nc6 $140 $252 $17 $245 *",
  );
  const { sans, warnings } = await read("1. e4 Θ e5 etc. *");
  assert.deepEqual([sans, warnings.length], ["e4 e5", 2]);
  await assertReads("1. e4 e5 2. Bb5 BB c6 *", "e4 e5 Bb5 c6");
  assert.deepEqual([8, 11, 141, 143, 145].map(makeGlyph), ["□", "=", "∇", "≤", "RR"]);
});

Deno.test("a null move has many spellings", async () => {
  const game = await assertReads(
    readCase("null-move-three-dashes.pgn"),
    "e4 e5 Bc4 Nc6 Qh5 g6 Qf3",
  );
  assert.match(movetext(game), /\(3\.\.\. -- \{ The threat: \} 4\. Qxf7#\)/);
  for (const word of ["---", "----", "Z0", "0000", "@@@@", "pass", "null", "—", "–", "––"]) {
    await assertReads(`1. e4 ${word} 2. d4 e5 3. ${word} exd4 *`, "e4 -- d4 e5 -- exd4");
  }
  for (const text of ["1. e4 — e5 *", "1. e4 e5 1–0", "1. e4 e5\n---\n", "1. e4 1. — e5 *"]) {
    assert.equal((await read(text)).sans, "e4 e5", text);
  }
});

Deno.test("move numbers need no dots", async () => {
  assert.deepEqual((await read(readCase("move-numbers-without-dots.pgn"))).warnings, []);
  for (const mark of [")", ":", "", " .", ".-", " -"]) {
    const text = "1# e4 e5 2# Nf3 (2# f4 exf4) 2 ... Nc6 *".replaceAll("#", mark);
    const game = await assertReads(text, "e4 e5 Nf3 Nc6");
    assert.match(movetext(game), /\(2\. f4 exf4\)/);
  }
  await assertReads("1. e4 (5) e5 (12) 2. Nf3 *", "e4 e5 Nf3");
  assert.match((await read('[Event "?"]\n1 e4 e5 1 d4 *')).warnings[0], /start again/);
  assert((await read("1 e4 e5 2 N f3 *")).error);
});

Deno.test("a FEN is read as people paste it", async () => {
  await assertReads(readCase("fen-tag-semicolon.pgn"), "");
  const board = "6k1/8/8/8/8/8/5PPP/R5K1";
  const fen = `${board} w - - 0 1`;
  const lines = new TextDecoder().decode(readCase("fen-pasted-forms.txt")).trim().split("\n");
  for (
    const line of [
      ...lines,
      `"${fen}"`,
      `[FEN "${fen}"]`,
      `FEN: ${fen}.`,
      `position fen ${fen}`,
      `${board} w 0 1`,
      `${board} w - - 0 1 id "x";`,
      `https://lichess.example/analysis/standard/${fen.replaceAll(" ", "_")}?color=white`,
      `https://chess.example/analysis?fen=${encodeURIComponent(fen)}&flip=false`,
      `https://chess.example/analysis?fen=${fen.replaceAll(" ", "+")}`,
    ]
  ) {
    const warnings = [];
    assert.equal(readGivenFen(line, (text) => warnings.push(text)).toFen(), fen, line);
    assert.equal(warnings.length, line.includes("KQkq") ? 1 : 0, line);
  }
  assert.equal(makeFen(parseFen(`${board} b - - hmvc 3; fmvn 9;`)), `${board} b - - 3 9`);
  for (const square of SQUARES) {
    const passed = `${board} b Kq ${square}`;
    for (const rest of [" 0 1", ' c0 "remark";']) {
      assert.equal(makeFen(parseFen(passed + rest)), `${passed} 0 1`);
    }
  }
  assert.throws(() => parseFen(`${fen} moves a1a8`), /follows the last field/);
});

Deno.test("castling rights are standard unless something says Chess960", async () => {
  const { error, warnings } = await read(readCase("stale-castling-rights.pgn"));
  assert.match(error.message, /O-O is illegal/);
  assert.equal(warnings.length, 1);
  const stale = "r3k2r/8/8/8/8/8/8/R2K3R w KQkq - 0 1";
  assert.match(Position.fromFen(stale, { chess960: false }).toFen(), / w kq /);
  for (const fen of [stale, "4k3/8/8/8/8/8/8/1R2K2R w KQ", "r4rk1/8/8/8/8/8/8/R4RK1 w KQkq"]) {
    assert.equal((await read(from(fen, "*"))).game.start.chess960, false, fen);
  }
  await assertReads(`[Variant "Chess960"]\n${from(stale, "1. O-O *")}`, "O-O");
  await assertReads(from(stale.replace("KQkq", "HAha"), "1. O-O *"), "O-O");
  for (let number = 0; number < 960; number++) {
    const start = Position.chess960(number);
    assert.equal(readGivenFen(start.toFen(), assert.fail).key, start.key);
  }
  const game = parsePgn(
    `[Variant "From Position"]\n${from(stale.replace("KQkq", "H"), "1. O-O *")}`,
  );
  assert.equal(parsePgn(makePgn(game)).node.san, "O-O");
});
