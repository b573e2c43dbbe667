import { Argument, type Command } from "@commander-js/extra-typings";
import { print, write } from "../terminal/output.ts";
import { FILES_WANTED, SCRIPTS } from "./completions/scripts.ts";
import { suggest } from "./completions/suggest.ts";

const EXAMPLES = `
Examples:
  eval "$(tabiya completions bash)"   # in ~/.bashrc
  eval "$(tabiya completions zsh)"    # in ~/.zshrc, after compinit
  tabiya completions fish > ~/.config/fish/completions/tabiya.fish`;

export function define(program: Command): void {
  const shells = Object.keys(SCRIPTS) as (keyof typeof SCRIPTS)[];
  program.command("completions")
    .description("print the script that makes a shell complete commands, flags and files")
    .addArgument(new Argument("<shell>", "which shell").choices(shells))
    .addHelpText("after", EXAMPLES)
    .action((shell) => write(SCRIPTS[shell]));
}

/** Answers a script: a line for each word, with a tab before its description. */
export function printSuggestions(program: Command, words: readonly string[]): void {
  const suggestions = suggest(program, words);
  if (suggestions === "files") print(FILES_WANTED);
  else write(suggestions.map(({ word, about = "" }) => `${word}\t${about}\n`).join(""));
}
