// Which engine analyses: the one that is named, or else the remembered one, or else the built-in one.

import { resolve } from "node:path";
import { EngineHandle, type EngineSpec } from "./engines.ts";
import { changeSettings, readSettingsIfAllowed, settingsPath } from "./settings.ts";
import { chooseTables, type TableChoice } from "./tablebases.ts";

/** Names the built-in engine, where another is remembered. */
export const BUILT_IN_ENGINE = "builtin";

/** The engine comes with the endgame tables that are named, or else the remembered ones. */
export async function chooseEngine(
  given: EngineSpec = {},
  tables?: TableChoice,
): Promise<EngineSpec> {
  return { ...await chooseProgram(given), tables: await chooseTables(tables) };
}

/** Options that are given are added to those of the remembered engine. */
async function chooseProgram(given: EngineSpec): Promise<EngineSpec> {
  if (given.command === BUILT_IN_ENGINE) return { ...given, command: undefined, isNamed: true };
  if (given.command !== undefined) return { ...given, isNamed: true };
  const { analysisEngine: command, analysisEngineOptions: stored } = await readSettingsIfAllowed();
  if (typeof command !== "string" || command.trim() === "") return given;
  const pairs = (Array.isArray(stored) ? stored : []).map((text) => String(text).split(/=(.*)/s));
  const options = {
    ...Object.fromEntries(pairs.filter(({ length }) => length > 1)),
    ...given.options,
  };
  return { ...given, command, options, isRemembered: true, hasGivenOptions: !!given.options };
}

/** Makes a relative path absolute, since in another folder it would run another program. */
async function anchorCommand(command: string): Promise<string> {
  const { isBareName, parseCommand } = await import("../host/engines/command.ts");
  const [program] = parseCommand(command);
  return isBareName(program) ? command : command.replace(program, () => resolve(program));
}

/** @throws {ChessError} if the engine does not start, or gives no scores; it is then not remembered */
export async function rememberEngine(spec: EngineSpec): Promise<void> {
  const { command, options = {} } = spec;
  await using engine = new EngineHandle(spec);
  await engine.warmUp({ needsScores: true });
  changeSettings(await settingsPath(), {
    analysisEngine: command === undefined ? "" : await anchorCommand(command.trim()),
    analysisEngineOptions: Object.entries(options).map(([name, value]) => `${name}=${value}`),
  });
}
