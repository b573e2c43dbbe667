import assert from "node:assert/strict";
import fc from "fast-check";
import { Game, makePgn, parsePgn, Position } from "../../mod.ts";
import { readAll, strictFaults } from "../support/reading.ts";
import { nodesOf, outline } from "../support/trees.ts";

Deno.test("a game is written in the export form", () => {
  const game = parsePgn(String.raw`[ECO "C20"] [Annotator "A \"B\" \\"] [White "Anna"]
    {Start} 1.e4! e5 {Solid} ({Or} 1...c5 2.Nf3) 2.Bc4 Nc6 3.Qh5 Nf6?? (3...g6) 4.Qf7`);
  assert.equal(
    makePgn(game),
    String.raw`[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "Anna"]
[Black "?"]
[Result "1-0"]
[Annotator "A \"B\" \\"]
[ECO "C20"]

{ Start } 1. e4 $1 e5 { Solid } ({ Or } 1... c5 2. Nf3) 2. Bc4 Nc6 3. Qh5 Nf6
$4 (3... g6) 4. Qxf7# 1-0

`,
  );
});

Deno.test("another start is written in the tags, and sets the move numbers", () => {
  const fen = "4k3/8/8/8/8/8/R7/4K3 b - - 3 40";
  const text = makePgn(Game.start(Position.fromFen(fen)).play("Kd8"));
  assert(text.endsWith(`[FEN "${fen}"]\n[SetUp "1"]\n\n40... Kd8 *\n\n`));
  assert.match(makePgn(Game.start(Position.chess960(518))), /\[Variant "Chess960"\]/);
});

Deno.test("a FEN tag keeps the spelling of its rights, unless they are wrong", () => {
  const [frc, e4] = ["1r3kr1/8/8/8/8/8/8/1R3KR1 w", "4k3/8/8/8/4P3/8/8/4K2R b"];
  const table = [
    [`${frc} GBgb - 0 1`, `${frc} GBgb - 0 1`],
    [`${frc} KQkq - 0 1`, `${frc} KQkq - 0 1`],
    [`${frc} BGb -`, `${frc} BGb - 0 1`],
    [`${frc} HBgb - 0 1`, `${frc} Qkq - 0 1`],
    [`${e4} K e3 0 1`, `${e4} K e3 0 1`],
    [`${e4} - e3 0 1`, `${e4} - e3 0 1`],
    [`${e4} K d3 0 1`, `${e4} K - 0 1`],
    [`${e4} K--- - 0 0`, `${e4} K - 0 1`],
  ];
  for (const [given, written] of table) {
    const game = parsePgn(`[FEN "${given}"] *`);
    const again = parsePgn(makePgn(game));
    assert.deepEqual([again.tags.FEN, outline(again)], [written, outline(game)]);
  }
});

Deno.test("a Variant tag is replaced only where Chess960 would not be known without that", () => {
  const written = (variant: string, rights: string) =>
    parsePgn(makePgn(parsePgn(`${variant} [FEN "4k3/8/8/8/8/8/8/4K2R w ${rights} -"] *`))).tags
      .Variant;
  assert.equal(written("", "H"), "Chess960");
  assert.equal(written('[Variant "FRC"]', "K"), "FRC");
  assert.equal(written('[Variant "From Position"]', "H"), "From Position");
  assert.equal(written('[Variant "From Position"]', "HA"), "Chess960");
});

Deno.test("a command is not broken across lines", () => {
  for (let length = 40; length < 80; length++) {
    const game = Game.start().withNotes({ comments: [`${"x".repeat(length)} [%clk 0:01:00]`] });
    assert.match(makePgn(game), /\[%clk 0:01:00\]/);
  }
});

const AWKWARD = [
  ...'{}()[];%"\\ \n\t\0é♘🙂\u00a0\ufeff\u2028',
  "\n\n",
  " word ",
  "1-0",
  "1. e4",
  "$1",
  '[Event "x"]',
  "[%clk 0:01:00]",
  "[%",
  "long".repeat(21),
  "some ordinary words, enough of them to fill half a line ",
];
const text = fc.array(fc.constantFrom(...AWKWARD)).map((parts) => parts.join(""));
const comments = fc.array(text, { maxLength: 2 });
const step = fc.record({
  back: fc.constantFrom(0, 0, 0, 1, 1, 3),
  choice: fc.oneof({ weight: 30, arbitrary: fc.nat(3) }, {
    weight: 1,
    arbitrary: fc.constant(null),
  }),
  notes: fc.record({
    glyphs: fc.array(fc.nat(255), { maxLength: 2 }),
    comments,
    commentsBefore: comments,
  }, { requiredKeys: [] }),
});
const starts = fc.constantFrom(
  Position.initial(),
  Position.chess960(77),
  Position.fromFen("r3k2r/1P6/8/8/3pP3/8/6p1/R3K2R b KQkq e3 0 98"),
);

const games = fc.tuple(starts, text, comments, fc.array(step, { maxLength: 25, size: "max" })).map((
  [start, name, opening, steps],
) =>
  steps.reduce((game, { back, choice, notes }) => {
    const from = game.goTo(Math.max(0, game.ply - back));
    const moves = from.position.moves();
    if (moves.length === 0) return from;
    // With so few choices, variations often repeat the main move.
    const move = choice === null && !from.position.isCheck()
      ? null
      : moves[(choice ?? 0) % moves.length];
    return from.addVariation([move]).withNotes(notes);
  }, Game.start(start).withTags({ White: name }).withNotes({ comments: opening }))
);

Deno.test("any annotated tree is read back as it was, and passes the strict check", async () => {
  const property = fc.asyncProperty(games, async (game) => {
    const written = makePgn(game);
    const read = await readAll(written + written);
    assert.equal(read.length, 2);
    for (const { game: again, error, warnings } of read) {
      assert.deepEqual([error, warnings], [undefined, []]);
      assert.deepEqual(outline(again), outline(game));
      assert.equal(again.tags.White, game.tags.White);
      assert.equal(makePgn(again), written);
    }
    const passes = [...nodesOf(game.root)].some(({ node }) => node.move === null);
    const faults = (await strictFaults(written)).map(({ message }) => message);
    assert.deepEqual(faults, passes ? ["the export form wants no null move"] : []);
  });
  await fc.assert(property, { seed: 1852, numRuns: 300 });
});
