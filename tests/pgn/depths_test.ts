import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import fc from "fast-check";
import { ChessError, makePgn, parsePgn, readPgn, SAMPLES } from "../../mod.ts";

const ANNOTATED =
  '[White "Anna"]\n\n1. e4! {best} (1. d4 {[%clk 0:01:00]} d5) 1... e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O 1-0\n';
const recordsOf = (source) => Array.fromAsync(readPgn(source));

Deno.test("records give their index and byte offset, and add up to the input", async () => {
  const text = `Títle\n\n${ANNOTATED}\r\n\r\n${SAMPLES.opera}1. d4 *\n\n`;
  const records = await recordsOf(text);
  assert.deepEqual(records.map(({ index, line }) => [index, line]), [[0, 3], [1, 8], [2, 19]]);
  assert.equal(Buffer.concat(records.map((record) => record.bytes())).toString(), text);
  for (const record of records) {
    const bytes = Buffer.from(record.bytes());
    assert.deepEqual(
      Buffer.from(text).subarray(record.offset, record.offset + bytes.length),
      bytes,
    );
  }
});

Deno.test("events come in the order of the text, and end with the verdict", async () => {
  const [record] = await recordsOf('[White "Anna"]\n1. e4! {best} (1. d4) e4 1-0');
  const events = record.events();
  assert.deepEqual(events.slice(0, -1), [
    { kind: "tag", name: "White", value: "Anna" },
    { kind: "move", move: { from: "e2", to: "e4" }, san: "e4" },
    { kind: "glyph", glyph: 1 },
    { kind: "comment", text: "best" },
    { kind: "start-variation" },
    { kind: "move", move: { from: "d2", to: "d4" }, san: "d4" },
    { kind: "end-variation" },
  ]);
  assert.deepEqual([events.at(-1).kind, events.at(-1).error.move], ["end", "e4"]);
});

Deno.test("a source that breaks off gives its last game only if the result came", async () => {
  for (const [ending, count] of [["2. Nf3", 1], ["2. Nf3 1-0", 2]]) {
    const broken = async function* () {
      yield `${ANNOTATED}[White "Ben"]\n1. e4 e5 ${ending}`;
      throw new Error("lost");
    };
    let read = 0;
    await assert.rejects(async () => {
      for await (const _ of readPgn(broken())) read++;
    }, { message: "lost" });
    assert.equal(read, count);
  }
});

const SPLINTERS = [
  ...'{}()[]"\\;%$*\n\r\0 .-+#=01x',
  "1-0",
  "O-O",
  "0-0",
  "1.",
  "e4",
  "--",
  "½",
  '\n[Event "x"]\n',
];
const mutations = fc.array(fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom("", ...SPLINTERS)), {
  minLength: 1,
  maxLength: 6,
});
const SOUND = ANNOTATED + SAMPLES.opera +
  '[FEN "4k3/P7/8/8/8/8/8/4K2R w K - 0 9"]\n9. O-O Kd7 10. a8=Q *\n';

function mutated(edits) {
  return edits.reduce(
    (text, [place, length, insert]) =>
      text.slice(0, place % text.length) + insert + text.slice(place % text.length + length),
    SOUND,
  );
}

const faultsOf = ({ error, warnings }) =>
  [error, ...warnings].map((fault) => fault && [fault.message, fault.line, fault.column]);

Deno.test("mutated PGN ends in a game or a ChessError, the same at every depth, and is written back whole", async () => {
  await fc.assert(
    fc.asyncProperty(mutations, async (edits) => {
      for (const record of await recordsOf(mutated(edits))) {
        const [checked, read, events] = [record.check(), record.read(), record.events()];
        assert(!read.error || read.error instanceof ChessError);
        assert.deepEqual(faultsOf(checked), faultsOf(read));
        assert.deepEqual(faultsOf(events.at(-1)), faultsOf(read));
        if (read.error) continue;
        assert(checked.plies <= read.game.mainline().length);
        assert.deepEqual(parsePgn(makePgn(read.game)).root, read.game.root);
      }
    }),
    { seed: 3, numRuns: 2000 },
  );
});

Deno.test("the kernel's short cuts change no answer", async () => {
  // It leaves whatever follows a gap of more than sixteen bytes to the lexer.
  const answer = async (text) =>
    (await recordsOf(text)).map((record) => {
      const { game, error, warnings } = record.read();
      return [
        game.mainline().map(({ san }) => san),
        error?.code,
        warnings.length,
        record.check().plies,
      ];
    });
  const words = [
    "e4",
    "e5",
    "Nf3",
    "Nc6",
    "Bc4",
    "Bc5",
    "O-O",
    "0-0",
    "00",
    "0000",
    "1.",
    "1...",
    "12.",
    "3",
    "10.d4",
    "2Nc3",
    "d5?!",
    "{a}",
    "{a{b}",
    "}",
    "(",
    ")",
    "1-0",
    ".",
    "Nf6,",
  ];
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.constantFrom(...words), { maxLength: 8 }),
      fc.nat(6),
      async (tail, length) => {
        const all = [...words.slice(0, length), ...tail];
        const text = (gap) => `[Event "?"]\n${all.join(gap)}\n`;
        assert.deepEqual(await answer(text("\t")), await answer(text("\t".repeat(17))));
      },
    ),
    { seed: 4, numRuns: 3000 },
  );
});
