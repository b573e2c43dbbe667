// Turns text with colours in it, such as that of `tmux capture-pane -e -p`, into a picture.

import xterm from "@xterm/headless";
import { terminalToSvg } from "./svg.ts";

const [cols, rows] = Deno.args.map(Number);
const background = Deno.args[2];
if (!(cols > 0 && rows > 0) || (background !== "dark" && background !== "light")) {
  console.error("Usage: capture.ts COLUMNS ROWS dark|light < ansi.txt > out.svg");
  Deno.exit(2);
}

const text = await new Response(Deno.stdin.readable).text();
const terminal = new xterm.Terminal({ cols, rows, convertEol: true, allowProposedApi: true });
// The last line break would scroll the first row away.
await new Promise<void>((done) => terminal.write(text.replace(/\r?\n$/, ""), done));
console.log(terminalToSvg(terminal, { background }).trimEnd());
