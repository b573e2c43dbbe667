// The moves that were forgotten in games: telling them from those that were chosen or not yet
// learned, and sending them back to the drill.

import { existsSync } from "node:fs";
import { ChessError } from "../../core/error.ts";
import type { OnFault } from "../../core/fault.ts";
import type { Color } from "../../core/types.ts";
import { type Card, cardIds, makeCardAtStop } from "../../drill/card.ts";
import { type Deviation, isSettled, readGameStart, wasLearned } from "../../drill/forgetting.ts";
import type { LoggedAnswer } from "../../drill/memory.ts";
import type { PauseEntry } from "../../drill/pauses.ts";
import { dateToDay, type Day } from "../../drill/schedule.ts";
import { listOpenCards } from "../../drill/syllabus.ts";
import { correctDays } from "../../drill/wrong_clock.ts";
import type { Tags } from "../../game/tags.ts";
import { dataPath } from "../../host/environment.ts";
import { listRepertoires } from "../../host/sqlite/registry.ts";
import type { Departure, GameComparison } from "../../repertoire/compare.ts";
import { type NamedRepertoire, readRegistered } from "./resolve.ts";

/** A move that the drill had not yet shown is `unlearned`, which only the progress can tell. */
export type Verdict = GameComparison["verdict"] | "unlearned";

/** A game that has been held against the repertoires of the colour that its player had. */
export interface JudgedGame extends Omit<GameComparison, "verdict"> {
  readonly verdict: Verdict;
  readonly color: Color;
  readonly tags: Tags;
  /** For `"forgot"`: the cards of the moves that the player knew there, and has not paused. */
  readonly known?: readonly Card[];
}

/** A position whose prepared moves some games have just made due. */
export interface ForgottenLine<T extends JudgedGame = JudgedGame> {
  readonly cards: readonly Card[];
  /** There is at least one, and the `departure` of each has the position. */
  readonly games: readonly T[];
}

/** The scheduler is slow to load, and the other jobs on repertoires do not need it. */
const loadProgressModule = () => import("../../host/sqlite/progress/progress.ts");

interface Drilling {
  /** The ids of the cards that have been learned. */
  readonly learned: ReadonlySet<string>;
  /** The logs of the cards that were asked about. */
  readonly logs: ReadonlyMap<string, readonly LoggedAnswer[]>;
  readonly pauses?: readonly PauseEntry[];
}

const NO_DRILLING: Drilling = { learned: new Set(), logs: new Map() };

/** Asking creates no file. */
async function readDrilling(cards: readonly Card[], today: Day): Promise<Drilling> {
  const { PROGRESS_FILE } = await import("../../host/sqlite/progress/tables.ts");
  if (!existsSync(await dataPath(PROGRESS_FILE))) return NO_DRILLING;
  const { DrillProgress, withTables } = await loadProgressModule();
  using progress = await DrillProgress.open();
  const ids = [...new Set(cards.map(({ id }) => id))];
  return withTables(progress, (tables) => ({
    learned: new Set(tables.cards().flatMap(({ id, learned }) => learned ? id : [])),
    logs: new Map(ids.map((id) => [id, correctDays(tables.log(id), today)])),
    pauses: tables.pauses(),
  }));
}

/** Reads the remembered repertoires that are not compared. Their faults are not this job's. */
async function loadOtherRepertoires(
  chosen: readonly NamedRepertoire[],
): Promise<NamedRepertoire[]> {
  const others: NamedRepertoire[] = [];
  for (const entry of await listRepertoires()) {
    const rivals = chosen.filter(({ repertoire }) => repertoire.color === entry.color);
    if (rivals.length === 0 || rivals.some(({ name }) => name === entry.name)) continue;
    const other = await readRegistered(entry, {}, () => {});
    if (other) others.push(other);
  }
  return others;
}

function prepares({ repertoire }: NamedRepertoire, { position, played }: Departure): boolean {
  return repertoire.color === position.turn &&
    (repertoire.at(position)?.moves.some(({ san }) => san === played) ?? false);
}

function listCards({ name, repertoire }: NamedRepertoire, { position }: Departure): Card[] {
  const stop = repertoire.color === position.turn ? repertoire.at(position) : undefined;
  return stop?.moves.map((move) => makeCardAtStop(stop, move, name)) ?? [];
}

/** A damaged data folder does not stop a report, which then knows nothing of the drills. */
async function readLearning(
  repertoires: readonly NamedRepertoire[],
  cards: readonly Card[],
  today: Day,
  onFault: OnFault,
): Promise<Drilling & { remembered: Set<string>; others: NamedRepertoire[] }> {
  try {
    return {
      ...await readDrilling(cards, today),
      remembered: new Set((await listRepertoires()).map(({ name }) => name)),
      others: await loadOtherRepertoires(repertoires),
    };
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    onFault({ message: `${error.message}; every move counts as learned`, isWarning: true });
    return { ...NO_DRILLING, remembered: new Set(), others: [] };
  }
}

/** Keeps the verdict `forgot` only for a move that was known, and is in no other repertoire. */
export async function judgeForgetting<T extends JudgedGame>(
  games: readonly T[],
  repertoires: readonly NamedRepertoire[],
  onFault: OnFault,
  now: Date = new Date(),
): Promise<T[]> {
  if (games.every(({ verdict }) => verdict !== "forgot")) return [...games];
  const today = dateToDay(now);
  const cards = games.filter(({ verdict }) => verdict === "forgot")
    .flatMap(({ departure }) => repertoires.flatMap((course) => listCards(course, departure!)));
  const { learned, logs, pauses, remembered, others } = await readLearning(
    repertoires,
    cards,
    today,
    onFault,
  );
  const open = listOpenCards(repertoires, pauses);
  const drilled = new Set(
    repertoires.filter((course) =>
      learned.size > 0 && cardIds([course]).values().some((id) => learned.has(id))
    ),
  );
  return games.map((game) => {
    if (game.verdict !== "forgot") return game;
    const departure = game.departure!;
    if (others.some((other) => prepares(other, departure))) return { ...game, verdict: "chose" };
    const start = readGameStart(game.tags, today);
    const known = repertoires.flatMap((course) => {
      // A file that is only being compared was learned elsewhere, and the log says nothing of it.
      const isTaughtHere = drilled.has(course) || (start && remembered.has(course.name));
      return listCards(course, departure)
        .filter(({ id }) => !isTaughtHere || wasLearned(logs.get(id) ?? [], start));
    });
    if (known.length === 0) return { ...game, verdict: "unlearned" };
    return { ...game, known: known.filter(({ id }) => open.has(id)) };
  });
}

/** Makes the moves that were forgotten due, and returns those that no earlier call has. */
export async function makeForgottenMovesDue<T extends JudgedGame>(
  games: readonly T[],
  now: Date = new Date(),
): Promise<ForgottenLine<T>[]> {
  const forgetful = games.filter(({ verdict }) => verdict === "forgot");
  if (forgetful.length === 0) return [];
  const today = dateToDay(now);
  const toDeviation = ({ departure, tags }: T): Deviation => (
    { played: departure!.played, start: readGameStart(tags, today) }
  );
  const byPosition = Map.groupBy(forgetful, ({ departure }) => departure!.position.key);
  const { DrillProgress, withTables } = await loadProgressModule();
  using progress = await DrillProgress.open();
  // The logs are read and added to under one lock, so that two runs at once act only once.
  return withTables(progress, (tables) =>
    [...byPosition.values()].flatMap((games) => {
      const known = new Map(
        games.flatMap(({ known = [] }) => known).map((card) => [card.id, card]),
      );
      const acting = new Set<T>();
      const cards = [...known.values()].filter((card) => {
        const log = correctDays(tables.log(card.id), today);
        const fresh = games.filter((game) =>
          game.known?.some(({ id }) => id === card.id) && !isSettled(log, toDeviation(game))
        );
        for (const game of fresh) acting.add(game);
        tables.logDeviations(card, fresh.map(toDeviation), now);
        return fresh.length > 0;
      });
      return cards.length > 0 ? { cards, games: games.filter((game) => acting.has(game)) } : [];
    }));
}
