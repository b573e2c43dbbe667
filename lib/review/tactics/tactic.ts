import type { Motif } from "../verdict.ts";
import type { Placed, Ply } from "./plies.ts";

/** A motif, where a line shows it. */
export interface Tactic {
  readonly motif: Motif;
  /** The index of the ply that plays it. */
  readonly index: number;
  /** The index of the ply that cashes it in. */
  readonly cashed: number;
  /** The pieces that it is about: those attacked, front one first, or the pawn that promotes. */
  readonly pieces: readonly Placed[];
  /** Set if the ply makes use of a pin that was there already. */
  readonly standing?: boolean;
}

/** Looks for one motif at one ply of a line. */
export type Detector = (plies: readonly Ply[], index: number) => Tactic | undefined;
