// Completion in the real shells: a line is typed, Tab is pressed, and the line is run.

import assert from "node:assert/strict";
import { Scratch } from "./support.ts";

const SHELLS = {
  bash: { start: "bash --norc", load: 'eval "$(tabiya completions bash)"' },
  zsh: {
    start: "zsh -f",
    load: 'autoload compinit; compinit -u -D; eval "$(tabiya completions zsh)"',
  },
  "zsh, from a saved file": {
    start: "zsh -f",
    load: "tabiya completions zsh > _tabiya; fpath+=($PWD); autoload compinit; compinit -u -D",
  },
  fish: { start: "fish --no-config --private", load: "tabiya completions fish | source" },
};

const COMPLETED = {
  "rep\tga\t--op\tmy\t": "repertoire|gaps|--openings|my games é.pgn",
  "drill starter:b\t--color=w\t": "drill|starter:black|--color=white",
  "pgn convert --format js\t--output=gam\t": "pgn|convert|--format|jsonl|--output=games.pgn",
  "perft --threads gam\t": "perft|--threads|gam",
};

/** Answers the scripts as the real command does, and otherwise only shows its arguments. */
const STAND_IN = `#!/bin/sh
case $1 in __complete | completions) exec deno run "$ROOT/main.ts" "$@" ;; esac
IFS='|'
echo "$*" > arguments
echo "it ran"
`;

for (const [name, { start, load }] of Object.entries(SHELLS)) {
  Deno.test(`completion works in ${name}`, async () => {
    using scratch = new Scratch();
    scratch.write("bin/tabiya", STAND_IN, 0o755);
    scratch.write("my games é.pgn", "");
    const folders = { XDG_CONFIG_HOME: scratch.folder, XDG_DATA_HOME: scratch.folder };
    Object.assign(scratch.env, folders, { LC_ALL: "C.UTF-8", HISTFILE: "", PS1: "ready> " });
    const shell = scratch.startOnTerminal(`exec ${start}`);
    try {
      shell.type(`${load}; tabiya\r`);
      await shell.until("it ran");
      for (const [keys, words] of Object.entries(COMPLETED)) {
        shell.type(`tabiya ${keys}\r`);
        await shell.until("it ran");
        assert.equal(Deno.readTextFileSync(scratch.path("arguments")), `${words}\n`);
      }
    } finally {
      shell.type("exit\r");
      await shell.ended;
    }
  });
}
