import assert from "node:assert/strict";
import { toAscii } from "../../tui/terminal/frame.ts";
import { InputDecoder, type InputEvent } from "../../tui/terminal/input.ts";
import { textWidth, truncate, wrap } from "../../tui/terminal/layout.ts";
import { colorDepth, type Line, renderLine } from "../../tui/terminal/style.ts";
import { lacksUnicode } from "../../tui/terminal/tty.ts";

function decode(...chunks: string[]): string[] {
  const decoder = new InputDecoder();
  const name = (event: InputEvent): string =>
    event.kind === "key"
      ? event.key
      : event.kind === "mouse"
      ? `${event.action} ${event.column},${event.row}`
      : `${event.kind}:${event.text}`;
  return [...chunks.flatMap((chunk) => decoder.push(chunk)), ...decoder.flush()].map(name);
}

Deno.test("keys are known in the spellings of different terminals", () => {
  assert.deepEqual(decode("\x1b[A\x1bOA\x1b[1;5A\x1b[1;2A"), ["up", "up", "ctrl+up", "shift+up"]);
  assert.deepEqual(decode("\x1b[3~\x1b[Z"), ["delete", "shift+tab"]);
  assert.deepEqual(decode("\x1b[H\x1bOH\x1b[1~\x1b[7~"), ["home", "home", "home", "home"]);
  assert.deepEqual(decode("\r\x7f\x03♘"), ["enter", "backspace", "ctrl+c", "text:♘"]);
});

Deno.test("input means the same however it is split", () => {
  const input = "e\x1b[6~\x1b[200~a\r\x1b[Ab\x1b[201~\x1bOD";
  const expected = ["text:e", "pagedown", "paste:a\r\x1b[Ab", "left"];
  assert.deepEqual(decode(input), expected);
  assert.deepEqual(decode(...input), expected);
});

Deno.test("an escape is the Esc key only when no sequence follows", () => {
  assert.deepEqual(new InputDecoder().push("\x1b"), []);
  assert.deepEqual(decode("\x1b"), ["escape"]);
  assert.deepEqual(decode("\x1b\x1b[C"), ["alt+right"]);
  assert.deepEqual(decode("\x1b:"), ["alt+:"]);
});

Deno.test("function keys have names, and other buttons and the oldest mouse reports type nothing", () => {
  const input = "\x1b[15~\x1b[24~\x1bOP\x1b[[B\x1b[<1;3;4M\x1b[M ab\x00e";
  const events = ["f5", "f12", "f1", "f2", "text:e"];
  assert.deepEqual([decode(input), decode(...input)], [events, events]);
});

Deno.test("mouse reports give presses, releases and the wheel", () => {
  assert.deepEqual(decode("\x1b[<0;3;4M\x1b[<0;200;1m\x1b[<69;1;1M"), [
    "press 2,3",
    "release 199,0",
    "wheel-down 0,0",
  ]);
});

Deno.test("a slow paste is waited for", () => {
  const decoder = new InputDecoder();
  assert.deepEqual([...decoder.push("\x1b[200~e4"), ...decoder.flush()], []);
  assert.deepEqual(decoder.push(" e5\x1b[201~"), [{ kind: "paste", text: "e4 e5" }]);
});

Deno.test("the colour depth follows the stream and the environment", () => {
  const depth = (variables: Record<string, string>, isTerminal = true) =>
    colorDepth(isTerminal, (name) => variables[name]);
  assert.equal(depth({ TERM: "xterm" }), "16");
  assert.equal(depth({ TERM: "linux", COLORTERM: "truecolor" }), "8");
  assert.equal(depth({ TERM: "xterm-256color", NO_COLOR: "" }), "256");
  assert.equal(depth({ TERM: "xterm", COLORTERM: "truecolor" }), "truecolor");
  assert.equal(depth({ COLORTERM: "truecolor", NO_COLOR: "1" }), "none");
  assert.equal(depth({ COLORTERM: "truecolor" }, false), "none");
  assert.equal(depth({ WT_SESSION: "1" }), "truecolor");
  assert.equal(depth({ TERM: "dumb" }), "none");
});

Deno.test("ASCII is for other encodings and for consoles, and has a stand-in for each bar", () => {
  const lacks = (variables: Record<string, string>) => lacksUnicode((name) => variables[name]);
  assert(!lacks({}) && !lacks({ LANG: "de_DE.utf8", TERM: "xterm" }));
  assert(lacks({ LANG: "de_DE.ISO-8859-1" }) && lacks({ LANG: "C.UTF-8", TERM: "linux" }));
  assert.equal([..."é▁▄█▔▀"].map((character) => toAscii(character, 1)).join(""), "e__#-#");
});

Deno.test("a colour becomes the nearest that the terminal has", () => {
  const line: Line = [{ text: "a", style: { fg: [250, 10, 10], bg: "blue", bold: true } }];
  assert.equal(renderLine(line, "truecolor"), "\x1b[1;38;2;250;10;10;44ma\x1b[0m");
  assert.equal(renderLine(line, "256"), "\x1b[1;38;5;196;44ma\x1b[0m");
  assert.equal(renderLine(line, "16"), "\x1b[1;91;44ma\x1b[0m");
  assert.equal(renderLine(line, "none"), "a");
});

Deno.test("text is never rendered as a control sequence", () => {
  assert.equal(renderLine([{ text: "\x1b]0;x\x07\n" }], "truecolor"), "␛]0;x␇ ");
});

Deno.test("wide and combining characters are measured, cut and wrapped by their columns", () => {
  assert.deepEqual(["定石", "e\u0301", "♟\ufe0e", "\x1b[1m"].map(textWidth), [4, 1, 1, 4]);
  assert.equal(renderLine(truncate([{ text: "a" }, { text: "定石定石" }], 5), "none"), "a定…");
  assert.deepEqual(wrap("to be 定石定石 or", 5), ["to be", "定石", "定石", "or"]);
});
