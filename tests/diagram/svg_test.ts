import assert from "node:assert/strict";
import { makeSvg, parsePgn, Position } from "../../mod.ts";
import { assertRefused } from "../support/assertions.ts";

const KINGS = Position.fromFen("7k/8/8/8/8/8/8/1K6 w - - 0 1");

/** What a pattern's groups match, for each place where it does. */
function all(svg: string, pattern: RegExp): string[] {
  return [...svg.matchAll(pattern)].map(([, ...groups]) => groups.join(" "));
}

const pieces = (svg: string): string[] => all(svg, /<g transform="translate\((\d+ \d+)\)"/g);
const highlights = (svg: string): string[] => all(svg, /<rect x="(\d+)" y="(\d+)"[^>]* opacity/g);
const arrows = (svg: string): string[] => all(svg, /translate\((\d+ \d+)\) rotate\((\S+)\)"/g);
const circles = (svg: string): string[] => all(svg, /<circle cx="(\d+)" cy="(\d+)"/g);
const letters = (svg: string): string[] => all(svg, /scale\(\S+\)" d="([^"]+)"/g);

Deno.test("pieces stand on their squares, from either side", () => {
  assert.deepEqual(pieces(makeSvg(KINGS)), ["100 700", "700 0"]);
  assert.deepEqual(pieces(makeSvg(KINGS, { orientation: "black" })), ["600 0", "0 700"]);
});

Deno.test("each of the twelve pieces has a drawing of its own", () => {
  const drawings = all(makeSvg(Position.initial()), /^<g transform="[^"]+"(.*)$/gm);
  assert.deepEqual([drawings.length, new Set(drawings).size], [32, 12]);
});

Deno.test("coordinates are sixteen different paths that turn with the board, or are left out", () => {
  assert.equal(new Set(letters(makeSvg(KINGS))).size, 16);
  const columnOfA = (svg: string): string => all(svg, /translate\((\d+) \d+\) scale/g)[0];
  assert.equal(columnOfA(makeSvg(KINGS)), "50");
  assert.equal(columnOfA(makeSvg(KINGS, { orientation: "black" })), "750");
  const bare = makeSvg(KINGS, { coordinates: false, size: 200 });
  assert.deepEqual(letters(bare), []);
  assert.match(bare, /width="200" height="200" viewBox="0 0 800 800"/);
});

Deno.test("a game shows its last move, and the arrows and circles of its current comment", () => {
  const game = parsePgn("{[%csl Ba1]} 1. e4 {[%cal Gg1g3,Ra8h8]} {[%csl Rd5]} e5 *");
  const svg = makeSvg(game.goTo(1));
  assert.deepEqual(highlights(svg), ["400 600", "400 400"]);
  assert.deepEqual(arrows(svg), ["650 750 -90", "50 50 0"]);
  assert.deepEqual(circles(svg), ["350 350"]);
  assert.deepEqual(circles(makeSvg(game.goTo(0))), ["50 750"]);
  assert.deepEqual(arrows(makeSvg(game.goTo(2))), []);
  const plain = makeSvg(game.goTo(1), { lastMove: null, arrows: [], circles: [] });
  assert.equal(plain, makeSvg(game.goTo(1).position));
});

Deno.test("an arrow to its own square is a circle", () => {
  const svg = makeSvg(KINGS, { arrows: [{ from: "a8", to: "a8", color: "red" }] });
  assert.deepEqual([arrows(svg), circles(svg)], [[], ["50 50"]]);
});

Deno.test("only a king in check glows", () => {
  const glows = (svg: string): string[] => all(svg, /<rect x="(\d+)" y="(\d+)"[^>]* fill="url/g);
  assert.deepEqual(glows(makeSvg(KINGS)), []);
  assert.deepEqual(glows(makeSvg(parsePgn("1. e4 f6 2. Qh5+ *").goTo(-1))), ["400 0"]);
});

Deno.test("a diagram is well-formed, needs no font, and holds no text from the file", () => {
  const pgn = '[White "<script>"]\n1. e4 f6 2. Qh5+ {</svg>& [%cal G"><a] [%csl Ge4]} *';
  const svg = makeSvg(parsePgn(pgn).goTo(-1));
  assert.equal(svg, makeSvg(parsePgn("1. e4 f6 2. Qh5+ {[%csl Ge4]} *").goTo(-1)));
  assert.doesNotMatch(svg, /<text|font|undefined|NaN/);
  const open: string[] = [];
  const text = svg.replace(/<(\/?)(\w+)(?: [\w-]+="[^"<&]*")*(\/?)>/g, (_, closes, name, empty) => {
    if (closes) assert.equal(open.pop(), name);
    else if (!empty) open.push(name);
    return "";
  });
  assert.deepEqual([open, text.trim()], [[], parsePgn(pgn).goTo(-1).position.toFen()]);
});

Deno.test("options that are not what their types say are refused, and never written", () => {
  const markup = '"/><script>' as never;
  const options = [
    { size: markup },
    { orientation: markup },
    { lastMove: { from: markup, to: markup } },
    { circles: [{ square: "a1", color: markup }] },
  ] as const;
  for (const option of options) assertRefused(() => makeSvg(KINGS, option), "invalid-argument");
});
