// A UCI engine that plays the first move it may, and dies of any game with the move that it is given.
// Given a file's name too, it makes that file as it dies, and will not start while it is there.

import { existsSync } from "node:fs";
import { splitLines } from "../../lib/core/lines.ts";
import { moveToUci } from "../../lib/rules/notation.ts";
import { parsePosition, replayPositionCommand } from "../../lib/uci/position.ts";
import { splitWords } from "../../lib/uci/words.ts";

const [fatal, grave] = Deno.args;
if (grave && existsSync(grave)) Deno.exit(8);
let first = "";

for await (const line of splitLines(Deno.stdin.readable)) {
  const [command, ...words] = splitWords(line);
  if (command === "uci") console.log("id name Fragile\nuciok");
  if (command === "isready") console.log("readyok");
  if (command === "position") {
    if (words.includes(fatal)) {
      if (grave) Deno.writeTextFileSync(grave, "");
      Deno.exit(7);
    }
    first = moveToUci(replayPositionCommand(parsePosition(words, false)).game.position.moves()[0]);
  }
  if (command === "go") {
    const move = words.includes("searchmoves") ? words[words.indexOf("searchmoves") + 1] : first;
    console.log(`info depth 1 score cp 0 pv ${move}\nbestmove ${move}`);
  }
}
