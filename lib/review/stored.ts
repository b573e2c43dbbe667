// Reading a review back from the game that it was written into.

import type { Game } from "../game/game.ts";
import type { GameNode, GameRoot } from "../game/tree.ts";
import type { Openings } from "../openings/openings.ts";
import { conclude } from "./conclude.ts";
import type { Finding } from "./findings.ts";
import { evalOf } from "./notes/foreign.ts";
import { hash, HEAD, makeScoreField, markerOf, parseScoreField } from "./notes/marker.ts";
import { ourText, ourVariation } from "./notes/ours.ts";
import { parseRemark } from "./notes/remark.ts";
import type { Mark, Reason, Review } from "./verdict.ts";

function checksum(sans: readonly string[], findings: readonly Finding[]): string {
  const rows = findings.map(({ after, mark, better, refutation, reason }, index) =>
    [
      sans[index],
      makeScoreField(after),
      mark,
      better,
      refutation,
      reason?.kind,
      reason?.motifs,
      reason?.text,
    ]
      .join(" ")
  );
  return hash(rows.join("\n"));
}

/** Of all that the engine found, so that a reader can tell whether any of it was edited. */
export function checksumOf({ moves }: Review): string {
  return checksum(moves.map(({ san }) => san), moves);
}

/** The marker is taken at its word here, and the checksum decides. */
function findingOn(parent: GameRoot, node: GameNode): Finding {
  const marker = markerOf(node) ?? {};
  const { reason: text, refutation } = parseRemark(ourText(node, marker)?.text ?? "", node.san);
  const [kind, ...motifs] = marker.why?.split(",") ?? [];
  return {
    after: parseScoreField(marker.s) ?? evalOf(node) ?? { mate: 0 },
    mark: marker.m as Mark | undefined,
    better: marker.b?.split(",") ?? ourVariation(parent, marker)?.sans,
    refutation,
    reason: text ? { kind, motifs, text } as Reason : undefined,
  };
}

/** The review that `annotateGame` wrote into a game, unless the moves or our notes have changed. */
export function storedReview(game: Game, openings?: Openings): Review | undefined {
  const line = game.mainline();
  if (line.length === 0) return conclude(game, { start: { cp: 0 }, moves: [] }, openings);
  const { version, s, sum } = markerOf(game.root) ?? {};
  const start = parseScoreField(s);
  if (version !== HEAD.version || !start) return undefined;
  const moves = line.map((node, index) => findingOn(line[index - 1] ?? game.root, node));
  const intact = checksum(line.map(({ san }) => san), moves) === sum;
  return intact ? conclude(game, { start, moves }, openings) : undefined;
}
