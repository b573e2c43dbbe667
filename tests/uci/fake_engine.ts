// A program that speaks a little UCI: `fake_engine.ts MANNER [WORD...]`. Its name is its process id
// and those words. A `stubborn` one never searches, and heeds neither `quit` nor its input's end.
// A `stuck` one answers only its first search, and a `fickle` one exits when its second game begins.

import { splitLines } from "../../lib/core/lines.ts";
import { moveToUci } from "../../lib/rules/notation.ts";
import { parsePosition, replayPositionCommand } from "../../lib/uci/position.ts";
import { splitWords } from "../../lib/uci/words.ts";

const [manner, ...nameWords] = Deno.args;
const LIFETIME = 60_000;

let [move, score, searches, hasPlayed] = ["", "0", 0, false];
if (manner === "stubborn") setTimeout(() => Deno.exit(), LIFETIME);

function go(): void {
  if (manner === "stubborn" || (manner === "stuck" && searches++ > 0)) return;
  if (manner === "dying") {
    console.error("out of cheese");
    Deno.exit(7);
  }
  console.log(`info depth 1 score cp ${score} pv ${move}\r\nbestmove ${move}\r`);
}

for await (const line of splitLines(Deno.stdin.readable)) {
  const [command, ...words] = splitWords(line);
  if (command === "uci") {
    console.log(`id name ${[Deno.pid, ...nameWords].join("|")}`);
    console.log("option name Fixed Score type spin default 0 min -99 max 99\nuciok");
  }
  if (command === "isready") console.log("readyok");
  if (command === "setoption") score = words.at(-1)!;
  if (command === "go") go();
  if (command === "ucinewgame" && manner === "fickle" && hasPlayed) Deno.exit(3);
  hasPlayed ||= command === "go" && words.includes("movetime");
  if (command === "position") {
    move = moveToUci(replayPositionCommand(parsePosition(words, false)).game.position.moves()[0]);
  }
}
