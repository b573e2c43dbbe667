// What may come next on a command line, read from the commands' own definitions.

import type { Argument, CommandUnknownOpts, Option } from "@commander-js/extra-typings";
import { SAMPLES } from "../../../data/samples.ts";
import { STARTER_NAMES } from "../../../data/starters.ts";

interface Suggestion {
  readonly word: string;
  readonly about?: string;
}

type Suggestions = readonly Suggestion[] | "files";

/** Where the finished words have led. */
interface Cursor {
  command: CommandUnknownOpts;
  /** How many of its arguments have been given. */
  given: number;
  /** The option that the next word would be a value of. */
  option?: Option;
}

const TAKES_A_PATH = /file|folder|book|repertoire|<command>/;
const BUNDLED = [...Object.keys(SAMPLES).map((name) => `sample:${name}`), ...STARTER_NAMES];

const isFlag = (word: string): boolean => /^-./.test(word);

function findValueOption({ options }: CommandUnknownOpts, flag: string): Option | undefined {
  return options.find(({ short, long, required, optional }) =>
    (required || optional) && (flag === short || flag === long)
  );
}

function followWords(program: CommandUnknownOpts, words: readonly string[]): Cursor {
  const cursor: Cursor = { command: program, given: 0 };
  for (const word of words) {
    const { command, option } = cursor;
    const below = command.commands.find((below) => below.name() === word);
    if (isFlag(word)) cursor.option = findValueOption(command, word);
    else if (option) cursor.option = option.variadic ? option : undefined;
    else if (below) cursor.command = below;
    else cursor.given++;
  }
  return cursor;
}

function suggestFlags(command: CommandUnknownOpts): Suggestion[] {
  return command.createHelp().visibleOptions(command)
    .map(({ long, flags, description }) => ({ word: long ?? flags, about: description }));
}

function suggestSubcommands({ commands }: CommandUnknownOpts): Suggestion[] {
  return commands.map((command) => ({ word: command.name(), about: command.description() }));
}

function suggestValues(slot: Option | Argument | undefined, typed: string): Suggestions {
  if (!slot) return [];
  if (slot.argChoices) return slot.argChoices.map((word) => ({ word }));
  const label = "flags" in slot ? slot.flags : `${slot.name()} ${slot.description}`;
  if (!TAKES_A_PATH.test(label)) return [];
  // Before the colon they would hide files whose names begin alike.
  const bundled = typed.includes(":") ? BUNDLED.filter((name) => name.startsWith(typed)) : [];
  return bundled.length > 0 ? bundled.map((word) => ({ word })) : "files";
}

function listCandidates({ command, given, option }: Cursor, typed: string): Suggestions {
  const [, flag, value] = /^(--[^=]+)=(.*)$/s.exec(typed) ?? [];
  if (flag) {
    const values = suggestValues(findValueOption(command, flag), value);
    return values === "files" ? values : values.map(({ word }) => ({ word: `${flag}=${word}` }));
  }
  if (typed.startsWith("-")) return suggestFlags(command);
  if (option) return suggestValues(option, typed);
  if (command.commands.length > 0 && given === 0) return suggestSubcommands(command);
  const slots = command.registeredArguments;
  return suggestValues(slots.find(({ variadic }, index) => variadic || index === given), typed);
}

/** `words` follow the program's name. The last is the one being typed, and may be empty. */
export function suggestWords(program: CommandUnknownOpts, words: readonly string[]): Suggestions {
  const typed = words.at(-1) ?? "";
  const all = listCandidates(followWords(program, words.slice(0, -1)), typed);
  return all === "files" ? all : all.filter(({ word }) => word.startsWith(typed));
}
