// From the arguments of `drill` to what is drilled.

import { readRecord } from "../../../lib/app/games.ts";
import { movesInput } from "../../../lib/app/inputs.ts";
import { loadOpenings } from "../../../lib/app/openings.ts";
import { loadStarters } from "../../../lib/app/repertoires/resolve.ts";
import { ChessError, quote } from "../../../lib/core/error.ts";
import type { Color } from "../../../lib/core/types.ts";
import type { Course } from "../../../lib/drill/card.ts";
import { Game } from "../../../lib/game/game.ts";
import type { DrillProgress } from "../../../lib/host/sqlite/progress/progress.ts";
import { listRepertoires } from "../../../lib/host/sqlite/registry.ts";
import { chosenRepertoires, reportFault } from "../shared/repertoires.ts";

export interface Scope {
  readonly color?: Color;
  readonly line?: string;
  readonly opening?: string;
  /** The user's own lists of names. */
  readonly openings?: readonly string[];
  readonly fen?: string;
  readonly depth?: number;
  readonly share?: number;
  readonly mistakes?: true;
}

async function startOf(
  { line, opening, openings, fen }: Scope,
): Promise<Game | undefined> {
  if (opening !== undefined) {
    const [found] = (await loadOpenings(openings)).search(opening);
    if (found) return Game.start().graft(found.moves);
    throw new ChessError("invalid-argument", `no opening is called ${quote(opening)}`);
  }
  if (line === undefined && fen === undefined) return undefined;
  const { game, error } = (await readRecord(movesInput(line ?? "", fen), 1)).read();
  if (error) throw new ChessError("invalid-argument", `--line: ${error.message}`);
  return game;
}

/** Whether a drill that names no repertoire takes the starters. */
export async function lacksRepertoire(color?: Color): Promise<boolean> {
  return !(await listRepertoires()).some((entry) => !color || entry.color === color);
}

/** Mistakes join the queue unless a part of the repertoires was asked for. */
export async function chosenCourses(
  name: string | undefined,
  scope: Scope,
  progress: DrillProgress,
): Promise<Course[]> {
  const { color, depth, share, mistakes } = scope;
  const lessons = (): Course[] =>
    progress.lessons().filter(({ repertoire }) => !color || repertoire.color === color);
  if (name === "-") {
    throw new ChessError("invalid-argument", "standard input is for your moves: name a file");
  }
  if (mistakes) {
    if (name) throw new ChessError("invalid-argument", "--mistakes takes no repertoire");
    const courses = lessons();
    if (courses.length > 0) return courses;
    throw new ChessError("invalid-data", "there are no mistakes: add some with annotate --cards");
  }

  const choice = { color, depth, share, from: await startOf(scope) };
  if (name !== undefined) return chosenRepertoires(name, choice);
  const repertoires = await lacksRepertoire(color)
    ? await loadStarters(choice, reportFault)
    : await chosenRepertoires(undefined, choice);
  return [...choice.from ? [] : lessons(), ...repertoires];
}
