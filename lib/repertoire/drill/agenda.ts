// What a drill would ask today, in all and course by course.

import type { Color } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { Drill } from "./drill.ts";
import { type Outlook, outlookOf } from "./outlook.ts";
import { cardIds, type Course, type Schedule } from "./plan.ts";

export interface Work {
  readonly due: number;
  /** The new moves that the daily cap allows. */
  readonly fresh: number;
  readonly learned: number;
  readonly size: number;
  readonly outlook: Outlook;
  /** Where one of the most urgent questions stands, and whose it is. */
  readonly game?: Game;
  readonly color?: Color;
}

export interface Agenda extends Work {
  readonly courses: readonly (Work & { readonly course: Course })[];
}

function workOf(courses: readonly Course[], schedule: Schedule, newMoves: number): Work {
  const { remaining, game, course } = Drill.start(courses, { schedule, newMoves });
  const outlook = outlookOf(courses, schedule);
  const ids = [...new Set(cardIds(courses).values())];
  return {
    due: outlook.due,
    fresh: remaining - outlook.due,
    learned: ids.filter((id) => schedule.cards.get(id)?.learned).length,
    size: ids.length,
    outlook,
    game,
    color: course?.repertoire.color,
  };
}

export function agendaOf(courses: readonly Course[], schedule: Schedule, newMoves: number): Agenda {
  return {
    ...workOf(courses, schedule, newMoves),
    courses: courses.map((course) => ({ ...workOf([course], schedule, newMoves), course })),
  };
}
