import assert from "node:assert/strict";
import { convertGames } from "../../lib/app/collections.ts";
import { resolveInputs } from "../../lib/app/inputs.ts";
import { readAll } from "../support/reading.ts";
import { movetext } from "../support/trees.ts";
import { caseWorkspace, readCase } from "./cases.ts";

const conversion = { format: "pgn", comments: true, variations: true, lines: false, addEco: false };

async function keepUnique(texts, threads = 1) {
  const files = Object.fromEntries(texts.map((text, at) => [`${at}.pgn`, text]));
  using folder = caseWorkspace([], files);
  const output = { path: folder.path("out.pgn") };
  const job = { output, conversion, unique: true, threads, onFault() {} };
  await convertGames(resolveInputs(Object.keys(files).map(folder.path)), job);
  return folder.read("out.pgn");
}

const readGames = async (text) => (await readAll(text)).map(({ game }) => game);
const game = (tags, moves) =>
  `${Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`).join("")}\n${moves}\n\n`;

Deno.test("--unique folds in a copy's notes, and keeps other players' game", async () => {
  const games = await readGames(await keepUnique([readCase("unique-drops-notes.pgn")]));
  assert.deepEqual(games.map((game) => [game.tags.White, movetext(game)]), [
    ["A", "1. e4 { my two hours of notes } 1... e5 (1... c5 2. Nf3) 2. Nf3 1/2-1/2"],
    ["C", "1. e4 e5 2. Nf3 1-0"],
  ]);
});

Deno.test("a copy may come much later, in another file, on any number of threads", async () => {
  const filler = Array.from({ length: 6 }, (_, round) => game({ Round: round }, "1. d4 *"));
  const texts = [
    game({ White: "Réti, Richard", Annotator: "Ann" }, "1. Nf3 {A quiet start} d5 *"),
    ...filler,
    "From Bo's book\n\n" + game(
      { White: "richard reti", Site: "Vienna", Annotator: "Bo" },
      "1. Nf3! {A quiet\nstart} (1. c4) {Now} d5 1-0 {Won}",
    ),
  ];
  const text = await keepUnique(texts);
  assert.equal(await keepUnique(texts, 2), text);
  const [first, ...rest] = await readGames(text);
  assert.equal(movetext(first), "1. Nf3 $1 { A quiet start } (1. c4) { Now } 1... d5 1-0 { Won }");
  assert.equal(rest.length, filler.length);
  assert.match(text, /^From Bo's book\n[^]*"Vienna"[^]*\[Annotator "Bo"\]\n\[Annotator "Ann"\]/);
});

Deno.test("the same moves on another occasion are another game", async () => {
  const tags = { White: "A", Black: "B", Date: "2024.03.09", Link: "one", Result: "1-0" };
  const others = [{ White: "B", Black: "A" }, { Date: "2024.03.10" }, { Link: "two" }, {
    Result: "0-1",
  }];
  const texts = [{}, tags, ...others.map((other) => ({ ...tags, ...other })), tags]
    .map((tags) => game({ Event: "?", ...tags }, "1. e4 e5 *"));
  assert.equal((await readGames(await keepUnique([texts.join("")]))).length, 1 + others.length);
});

Deno.test("each annotator of a copy is named with its notes", async () => {
  const copy = `[Annotator "Bo"]\n${game({ Annotator: "Cy" }, "1. e4 {Two} *")}`;
  const text = await keepUnique([game({ Annotator: "Ann" }, "1. e4 {One} *"), copy]);
  assert.deepEqual(text.match(/(?<=Annotator ")\w+/g), ["Bo", "Cy", "Ann"]);
});
