// Games and studies that are named by their addresses. The sites' clients load only when one is read.

import { existsSync } from "node:fs";
import { ChessError, restate } from "../core/error.ts";
import { ignoreFault, type OnFault } from "../core/fault.ts";
import { decodeText } from "../core/text.ts";
import { dataPath } from "../host/environment.ts";
import { readTextFile } from "../host/fs/read.ts";
import type { Lichess } from "../host/sites/lichess.ts";
import { type Link, parseLink, type StudyLink } from "../host/sites/links.ts";
import type { Input, InputListener } from "./inputs.ts";

/** The copy is compressed, so no screen saves edits into it, which the next sync would undo. */
export function keptStudyPath({ id }: StudyLink): Promise<string> {
  return dataPath(`studies/${id.replace("/", "-")}.pgn.gz`);
}

export async function openLichess(onFault: OnFault): Promise<Lichess> {
  return new (await import("../host/sites/lichess.ts")).Lichess({ onFault });
}

/** A study that cannot be fetched is read from its copy, if there is one. */
async function readStudy(address: string, link: StudyLink, onFault: OnFault): Promise<string> {
  try {
    return await (await openLichess(onFault)).studyPgn(link.id);
  } catch (error) {
    if (!(error instanceof ChessError)) throw error;
    const path = await keptStudyPath(link);
    if (!existsSync(path)) throw error;
    const message = `this is the copy of the last sync: ${error.message}`;
    onFault({ file: address, message, isWarning: true });
    return await readTextFile(path);
  }
}

/** Chess.com has no way to ask for one game, so it is looked for among those that were synced. */
async function readChesscomGame(id: string): Promise<string> {
  const { openSelection } = await import("./database.ts");
  const { defaultDatabasePath } = await import("../host/sqlite/games/store.ts");
  using games = existsSync(await defaultDatabasePath()) ? await openSelection({}) : undefined;
  const number = games?.selection.findSiteGame(id);
  if (games && number) return decodeText(games.selection.readText(number).pgn);
  const advice = "run `tabiya sync chesscom:NAME` for one of its players, and this address will " +
    "work; or save the PGN from the game's Share button";
  throw new ChessError("site-error", `Chess.com gives out no single game: ${advice}`);
}

async function readLink(address: string, link: Link, onFault: OnFault): Promise<string> {
  try {
    if (link.kind === "study") return await readStudy(address, link, onFault);
    if (link.kind === "chesscom-game") return await readChesscomGame(link.id);
    return await (await openLichess(onFault)).gamePgn(link.id);
  } catch (error) {
    throw error instanceof ChessError ? restate(error, `${address}: ${error.message}`) : error;
  }
}

/**
 * The site is asked when the input is first read, and only then.
 *
 * @throws {ChessError} `invalid-argument` for an address that is no game's or study's
 */
export function linkInput(address: string): Input {
  const link = parseLink(address);
  let pgn: Promise<string> | undefined;
  async function* open({ onFault = ignoreFault }: InputListener = {}): AsyncGenerator<string> {
    yield await (pgn ??= readLink(address, link, onFault));
  }
  return { name: address, open };
}
