// From the command line to the choices of a game.

import { InvalidArgumentError } from "@commander-js/extra-typings";
import { readRecord } from "../../../lib/app/games.ts";
import { ChessError, quote } from "../../../lib/core/error.ts";
import { MAX_LEVEL } from "../../../lib/engine/levels.ts";
import { CHESS960_STARTS } from "../../../lib/match/openings.ts";
import { Openings } from "../../../lib/openings/openings.ts";
import {
  ANY_CHESS960,
  chess960Start,
  type Choices,
  CLOCK_FORM,
  givenStart,
  NO_CLOCK,
  openingStart,
  parseClock,
  rememberedChoices,
  type Start,
} from "../../screens/play/choices.ts";
import { DEFAULT_SETTINGS } from "../../screens/settings.ts";
import { located } from "../shared/faults.ts";
import { fileOrMoves } from "../shared/one_game.ts";
import { integerParser } from "../shared/options.ts";

interface Flags {
  readonly color?: Choices["side"];
  readonly level?: number;
  readonly depth?: number;
  readonly engine?: string;
  readonly clock?: Pick<Choices, "control">;
  readonly fen?: string;
  readonly opening?: string;
  readonly chess960?: Start | true;
}

const refusal = (message: string): ChessError => new ChessError("invalid-argument", message);

export function clock(text: string): Pick<Choices, "control"> {
  const read = parseClock(text);
  if (read) return read;
  throw new InvalidArgumentError(`It must be ${CLOCK_FORM}, or ${NO_CLOCK}.`);
}

export function chess960(text: string): Start {
  return text === "random"
    ? ANY_CHESS960
    : chess960Start(integerParser(0, CHESS960_STARTS - 1)(text));
}

async function namedStart(name: string): Promise<Start> {
  const [found] = (await Openings.load()).search(name);
  if (found) return openingStart(found);
  throw refusal(`no opening is called ${quote(name)}`);
}

async function startOf(args: readonly string[], { fen, opening, chess960 }: Flags): Promise<Start> {
  if (args.length > 0 && (opening ?? chess960) !== undefined) {
    throw refusal("moves go with --fen, and not with --opening or --chess960");
  }
  if (chess960) return chess960 === true ? ANY_CHESS960 : chess960;
  if (opening !== undefined) return namedStart(opening);
  const input = fileOrMoves(args, fen);
  const record = await readRecord(input, 1);
  const { game, error } = record.read();
  if (error) throw new ChessError(error.code, located(input.name, record, error));
  return givenStart(game);
}

/** What is not given is as on first use, so that a command always means the same game. */
export async function choicesOf(args: readonly string[], flags: Flags): Promise<Choices> {
  const { color, depth, engine = "", level = engine ? MAX_LEVEL : undefined } = flags;
  const usual = rememberedChoices(DEFAULT_SETTINGS);
  const start = await startOf(args, flags);
  if (start.game?.outcome) throw refusal("the game is over in that position");
  const strength = depth ? { depth } : level === undefined ? usual.opponent.strength : { level };
  const given = flags.opening === undefined ? start.game : undefined;
  const side = color ?? given?.position.turn ?? usual.side;
  return {
    side,
    opponent: { engine, strength },
    ...flags.clock ?? { control: usual.control },
    start,
  };
}
