// A fixed search whose node count changes with any change to what the search or the evaluation
// does.

import { SAMPLES } from "../../data/samples.ts";
import { parsePgn } from "../pgn/read/parse.ts";
import { Position } from "../rules/position.ts";
import { Engine } from "./engine.ts";

const DEPTH = 10;

const ENDGAMES = [
  "8/5pk1/6p1/R7/5P1P/r5P1/5K2/8 w - - 0 1",
  "8/pp3k2/2p2p2/3p3p/3P1P1P/2P1K3/PP6/8 w - - 0 1",
  "6k1/5p2/4b1p1/p2p3p/P2N3P/2P2PP1/5K2/8 b - - 0 1",
];

/** Openings, attacks, endgames and Chess960. */
export function signaturePositions(): Position[] {
  const games = [SAMPLES.opera, SAMPLES.immortal, SAMPLES.evergreen].map((pgn) => parsePgn(pgn));
  return [
    ...games.flatMap((game) => [8, 17, 26].map((ply) => game.goTo(ply).position)),
    ...ENDGAMES.map((fen) => Position.fromFen(fen)),
    Position.chess960(100),
  ];
}

export async function runSignatureSearch(
  now = () => performance.now(),
): Promise<{ nodes: number; seconds: number }> {
  const engine = new Engine();
  const began = now();
  let nodes = 0;
  for (const position of signaturePositions()) {
    nodes += (await engine.analyse(position, { depth: DEPTH })).nodes;
  }
  return { nodes, seconds: (now() - began) / 1000 };
}
