// The state of a drill.

import type { Game } from "../../game/game.ts";
import type { PreparedMove, RepertoireStop } from "../graph.ts";
import type { DrillAnswer } from "./card.ts";
import type { DrillEvent, DrillTally } from "./events.ts";
import type { Course, Plan } from "./plan.ts";
import type { Goal, Queue } from "./queue.ts";

export interface Line {
  readonly course: Course;
  readonly goal: Goal;
  /** From a root to the current position. */
  readonly path: readonly RepertoireStop[];
  readonly game: Game;
}

export interface Question {
  /** The moves that the line may go on with. Hints and misses belong to the first. */
  readonly moves: readonly PreparedMove[];
  readonly hints: number;
  /** Once it is missed, further tries are only practice. */
  readonly missed: boolean;
  /** The other prepared moves that have been played in its place. */
  readonly credited: readonly string[];
}

export interface Session {
  readonly plan: Plan;
  readonly queue: Queue;
  /** Missing once the drill is over. */
  readonly line?: Line;
  /** Missing at the end of a line. */
  readonly question?: Question;
  /** How many lines have begun. */
  readonly lines: number;
  /** How many new moves each course has had. */
  readonly taught: ReadonlyMap<Course, number>;
  readonly tally: DrillTally;
  /** Of the current step. */
  readonly events: readonly DrillEvent[];
  readonly answers: readonly DrillAnswer[];
}

export function told(session: Session, event: DrillEvent): Session {
  return { ...session, events: [...session.events, event] };
}

export function isUnseen({ plan, queue }: Session, move: PreparedMove): boolean {
  return queue.unseen.has(plan.ids.get(move)!);
}
