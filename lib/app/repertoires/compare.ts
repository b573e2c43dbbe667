// Holding a player's games against their repertoires.

import { describeDateDoubt } from "../../collection/dates.ts";
import { type Player, PlayerCensus, PlayerMatcher } from "../../collection/players.ts";
import { ChessError, quote } from "../../core/error.ts";
import { FaultTracker, type OnFault, RemediableError } from "../../core/fault.ts";
import { counted } from "../../core/format.ts";
import { type Color, type Result, sideName } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import { gameTitle, type Tags } from "../../game/tags.ts";
import { compareGame } from "../../repertoire/compare.ts";
import { listAccounts } from "../accounts.ts";
import { acceptGame, readRecords } from "../games.ts";
import type { Input } from "../inputs.ts";
import { choosePlayer } from "../players.ts";
import {
  type ForgottenLine,
  type JudgedGame,
  judgeForgetting,
  makeForgottenMovesDue,
} from "./forgotten.ts";
import { joinByColor, loadRepertoires, type NamedRepertoire } from "./resolve.ts";

export interface ComparedGame extends JudgedGame {
  readonly file: string;
  /** The game's number in the file, from 1. */
  readonly game: number;
  readonly line: number;
  readonly result: Result;
}

interface CompareJob {
  /** The default is whom an input implies, or else the user. */
  readonly player?: string;
  /** Refuses a name that fits several people, as a run that will change the drills must. */
  readonly needsOnePerson?: boolean;
  readonly repertoires: readonly NamedRepertoire[];
  readonly onFault: OnFault;
  /** Hears how many of the player's games have been found. */
  readonly onProgress?: (games: number) => void;
}

async function findPlayer(inputs: readonly Input[], name: string | undefined): Promise<Player> {
  const player = await choosePlayer(inputs, name) ?? await listAccounts();
  if (typeof player === "string" || player.length > 0) return player;
  throw new RemediableError(
    "invalid-argument",
    "nothing says whose games these are",
    "name-player",
  );
}

/** The player's games that cannot be compared are counted, and told of at the end. */
export async function compareGames(
  inputs: readonly Input[],
  { player, needsOnePerson, repertoires, onFault, onProgress }: CompareJob,
): Promise<ComparedGame[]> {
  const joined = joinByColor(repertoires).map(({ repertoire }) => repertoire);
  const census = new PlayerCensus(new PlayerMatcher(await findPlayer(inputs, player)));
  const faults = new FaultTracker(onFault);
  const compared: ComparedGame[] = [];
  const skipped: { tags: Tags; why: string }[] = [];
  let found = 0;

  for await (const source of readRecords(inputs, { onFault: faults.onFault })) {
    const { input, record } = source;
    onProgress?.(found);
    census.addGame(record.tags);
    const sides = census.findSides(record.tags);
    if (sides.length === 0) continue;
    found++;
    const { White, Black, Site, Link } = record.tags;
    const skip = (why: string): unknown =>
      skipped.push({ tags: { White, Black, Site, Link }, why });
    const [color] = sides;
    const repertoire = joined.find((repertoire) => repertoire.color === color);
    if (sides.length > 1) skip(`in which both names fit ${quote(census.matcher.query)}`);
    else if (!repertoire) skip(`as ${sideName(color)}, for which no repertoire was chosen`);
    else {
      const game = acceptGame(source, faults.onFault);
      if (!game) continue;
      const comparison = compareGame(repertoire, game);
      const place = { file: input.name!, game: record.index + 1, line: record.line };
      if (!comparison) skip("from a start that the repertoire does not have");
      else compared.push({ ...place, tags: game.tags, result: game.result, color, ...comparison });
    }
  }
  if (found === 0 && !faults.hasErrors) {
    throw new ChessError("invalid-data", census.describeAbsence());
  }
  if (needsOnePerson) census.requireOnePerson();
  for (const warning of census.listWarnings()) faults.warn(warning);
  // An exact name may have come after games that fitted loosely.
  const isPlayers = ({ tags }: { tags: Tags }): boolean => census.findSides(tags).length > 0;
  for (const [why, { length }] of Map.groupBy(skipped.filter(isPlayers), ({ why }) => why)) {
    faults.warn(`left out ${counted(length, "game")} ${why}`);
  }
  const judged = await judgeForgetting(compared.filter(isPlayers), repertoires, onFault);
  for (const { verdict, tags, file, line, game } of judged) {
    const message = (verdict === "forgot" || verdict === "unlearned") && describeDateDoubt(tags);
    const place = { file, line, game: { index: game - 1, title: gameTitle(tags) } };
    if (message) onFault({ ...place, message, isWarning: true });
  }
  return judged;
}

/** A game, and the side that the user had in it. */
export interface OwnGame {
  readonly game: Game;
  readonly color: Color;
}

/**
 * Holds the user's games against all their remembered repertoires, makes the forgotten moves due,
 * and returns those that are newly so. A game may be given again, and then does nothing.
 */
export async function recordForgottenLines<T extends OwnGame>(
  games: Iterable<T>,
  onFault: OnFault,
  now: Date = new Date(),
): Promise<ForgottenLine<T & JudgedGame>[]> {
  // A branch that was set aside is for a repertoire's check to tell of.
  const repertoires = await loadRepertoires(
    undefined,
    {},
    (fault) => fault.isWarning || onFault(fault),
  );
  const joined = joinByColor(repertoires).map(({ repertoire }) => repertoire);
  const compared = [...games].flatMap((own) => {
    const repertoire = joined.find(({ color }) => color === own.color);
    const comparison = repertoire && compareGame(repertoire, own.game);
    return comparison ? { ...own, ...comparison, tags: own.game.tags } : [];
  });
  return makeForgottenMovesDue(await judgeForgetting(compared, repertoires, onFault, now), now);
}
