import assert from "node:assert/strict";
import xterm from "@xterm/headless";
import { terminalToSvg } from "../../bench/pictures/svg.ts";

async function pictureOf(text) {
  const terminal = new xterm.Terminal({ cols: 20, rows: 2, allowProposedApi: true });
  await new Promise((done) => terminal.write(text, done));
  return terminalToSvg(terminal, { background: "dark" });
}

Deno.test("a picture escapes text, and places it by cell after a wide character", async () => {
  assert.match(await pictureOf("漢<a> &"), /<text x="20" [^>]*>&#60;a&#62; &#38;<\/text>/);
});

Deno.test("neighbouring blocks and backgrounds are one rectangle", async () => {
  const picture = await pictureOf("\x1b[38;2;1;2;3;48;5;196m▄▄▄\r\n   ");
  assert.match(picture, /<path fill="#ff0000" d="M0 0h30v40h-30z"\/>/);
  assert.match(picture, /<path fill="#010203" d="M0 10h30v10h-30z"\/>/);
});
