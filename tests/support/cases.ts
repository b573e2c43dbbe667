// The files of `fixtures/pgn-cases`, and what must be read from each.

import assert from "node:assert/strict";
import type { Game, PgnGame } from "../../mod.ts";
import { nodesOf } from "./trees.ts";

interface ExpectedGame {
  readonly tags: Record<string, string>;
  /** In UCI. */
  readonly mainline: string;
  readonly nodes: number;
  readonly comments: string[];
  readonly result: string;
}

interface Expected {
  readonly games: ExpectedGame[];
  readonly rejected: number;
}

const FOLDER = new URL("../fixtures/pgn-cases/", import.meta.url);

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff) return new TextDecoder("utf-16le").decode(bytes);
  const text = new TextDecoder().decode(bytes);
  return text.includes("\ufffd") ? new TextDecoder("windows-1252").decode(bytes) : text;
}

export const CASES = Object.entries<Expected>(
  JSON.parse(Deno.readTextFileSync(new URL("expected.json", FOLDER))),
).map(([name, expected]) => {
  const bytes = Deno.readFileSync(new URL(`${name}.pgn`, FOLDER));
  return { name, expected, bytes, text: decode(bytes).replace(/\r\n?/g, "\n") };
});

function uciLine(game: Game): string {
  let position = game.start;
  return game.mainline().map(({ move }) => {
    const uci = move ? position.formatMove(move, "uci") : "0000";
    position = move ? position.play(move) : position.pass();
    return uci;
  }).join(" ");
}

export function assertExpected(read: PgnGame[], expected: Expected, label: string): void {
  const squeezed = (text: string) => text.replace(/\s/g, "");
  const games = read.filter(({ error }) => !error).map(({ game }, index): ExpectedGame => {
    const { tags = {}, comments = [] } = expected.games[index] ?? {};
    const nodes = [...nodesOf(game.root)].map(({ node }) => node);
    const prose = nodes.flatMap((node) => [...node.commentsBefore, ...node.comments]);
    const kept = squeezed([...game.root.comments, ...prose].join(""));
    return {
      tags: Object.fromEntries(Object.keys(tags).map((name) => [name, game.tags[name]!])),
      mainline: uciLine(game),
      nodes: nodes.length,
      comments: comments.filter((comment) => kept.includes(squeezed(comment))),
      result: game.result,
    };
  });
  assert.deepEqual(
    { label, games, rejected: read.length - games.length },
    { label, games: expected.games, rejected: expected.rejected },
  );
}
