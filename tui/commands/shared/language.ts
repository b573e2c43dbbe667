// `--language`, and the remembered setting that stands in for it.

import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { readSettingsIfAllowed } from "../../../lib/app/settings.ts";
import { findLanguage, type Language, LANGUAGES } from "../../../lib/rules/languages.ts";
import { setCommandLanguage } from "../../terminal/language.ts";

function parseLanguage(text: string): Language {
  const language = findLanguage(text);
  if (language) return language;
  throw new InvalidArgumentError(`It must be one of ${LANGUAGES.toSorted().join(", ")}.`);
}

/** Whatever reads games has `--encoding`. So has the import of a backup, which has no moves. */
function readsGames(command: Command): boolean {
  return command.options.some(({ long }) => long === "--encoding") &&
    command.parent?.name() !== "progress";
}

/** Gives the option to each command that reads games, and its value to what they print. */
export function define(program: Command): void {
  const commands = program.commands.flatMap((command) => [command, ...command.commands]);
  for (const command of (commands as Command[]).filter(readsGames)) {
    const description = "the language of the piece letters, such as de, fr, es, it, nl or ru";
    command.addOption(new Option("--language <code>", description).argParser(parseLanguage));
  }
  program.hook("preAction", async (_, command) => {
    const { language } = command.opts() as { language?: Language };
    const setting = async () => findLanguage(String((await readSettingsIfAllowed()).language));
    // English as a setting is only the default, and leaves typed moves to be recognised.
    setCommandLanguage(language ?? await setting().then((set) => set === "en" ? undefined : set));
  });
}
