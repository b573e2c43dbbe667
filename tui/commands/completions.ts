import { Argument, type Command } from "@commander-js/extra-typings";
import { print, write } from "../terminal/output.ts";
import { suggestWords } from "./shared/suggest.ts";

const EXAMPLES = `
Examples:
  eval "$(tabiya completions bash)"   # in ~/.bashrc
  eval "$(tabiya completions zsh)"    # in ~/.zshrc, after compinit
  tabiya completions fish > ~/.config/fish/completions/tabiya.fish`;

export function define(program: Command): void {
  const shells = Object.keys(SCRIPTS) as (keyof typeof SCRIPTS)[];
  program.command("completions")
    .description("print the script for tab completion in bash, zsh or fish")
    .addArgument(new Argument("<shell>", "which shell").choices(shells))
    .addHelpText("after", EXAMPLES)
    .action((shell) => write(SCRIPTS[shell]));
}

/** Answers a script: a line for each word, with a tab before its description. */
export function printSuggestions(program: Command, words: readonly string[]): void {
  const suggestions = suggestWords(program, words);
  if (suggestions === "files") print(FILES_WANTED);
  else write(suggestions.map(({ word, about = "" }) => `${word}\t${about}\n`).join(""));
}

// What each shell runs on Tab. A script knows no command or flag: it asks the program, so one that
// was saved long ago is still right. What was typed is passed as arguments, and never evaluated.

/** The answer that leaves it to the shell, which knows best how to list and quote file names. */
const FILES_WANTED = ":files";

const BASH = `_tabiya() {
  # COMP_WORDS is also split at = and :, and so the line is split again, at spaces only.
  local line=\${COMP_LINE:0:COMP_POINT} words word about
  read -a words <<<"$line"
  [[ $line == *[^\\\\]' ' ]] && words+=('')
  local current=\${words[\${#words[@]} - 1]}
  COMPREPLY=()
  while IFS=$'\\t' read -r word about; do
    [[ $word == ${FILES_WANTED} ]] && return
    COMPREPLY+=("\${word#"\${current%"$2"}"}")
  done < <(tabiya __complete "\${words[@]:1}" 2>/dev/null)
  compopt +o default 2>/dev/null
}
complete -o default -F _tabiya tabiya
`;

const ZSH = `#compdef tabiya
_tabiya() {
  local -a lines
  lines=(\${(f)"$(tabiya __complete "\${(@Q)words[2,CURRENT]}" 2>/dev/null)"})
  if [[ $lines[1] == ${FILES_WANTED} ]]; then
    compset -P 1 '--*='
    _files
  else
    lines=("\${(@)\${(@)\${(@)lines//:/\\\\:}%$'\\t'}/$'\\t'/:}")
    _describe tabiya lines
  fi
}
# It is either loaded from $fpath, as the function itself, or evaluated.
if [[ $funcstack[1] == _tabiya ]]; then _tabiya; else compdef _tabiya tabiya; fi
`;

const FISH = `function __tabiya_has_words
  set -l current (commandline -ct)
  set -g __tabiya_words (tabiya __complete (commandline -opc)[2..] "$current" 2>/dev/null)
  test "$__tabiya_words[1]" != ${FILES_WANTED}
end
complete -c tabiya -n __tabiya_has_words -f -a '$__tabiya_words'
`;

const SCRIPTS = { bash: BASH, zsh: ZSH, fish: FISH } as const;
