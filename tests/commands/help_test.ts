import assert from "node:assert/strict";
import manifest from "../../deno.json" with { type: "json" };
import npmManifest from "../../package.json" with { type: "json" };
import { loadCommands } from "../../tui/cli.ts";
import { createProgram } from "../../tui/commands/shared/program.ts";
import { suggestWords } from "../../tui/commands/shared/suggest.ts";

const program = createProgram(await loadCommands());

/** Every command, with the words that lead to it. */
const tree = [{ command: program, path: [] }];
for (const { command, path } of tree) {
  tree.push(
    ...command.commands.map((below) => ({ command: below, path: [...path, below.name()] })),
  );
}

function helpOf(command) {
  let text = "";
  command.configureOutput({ writeOut: (part) => text += part }).outputHelp();
  return text;
}

function offered(...words) {
  const suggestions = suggestWords(program, words);
  return suggestions === "files" ? suggestions : suggestions.map(({ word }) => word);
}

Deno.test("the help of every command has an example of that command", () => {
  assert(tree.length > 40);
  for (const { command, path } of tree) {
    const name = ["tabiya", ...path].join(" ");
    assert.match(helpOf(command), new RegExp(`\\nExamples?:\\n(?:  .*\\n)*  .*${name}\\b`), name);
  }
});

Deno.test("the version is the same in the command and in both manifests", () => {
  assert.equal(program.version(), manifest.version);
  assert.equal(npmManifest.version, manifest.version);
});

Deno.test("every subcommand, flag and choice is offered for completion", () => {
  for (const { command, path } of tree) {
    if (path.length > 0) assert(offered(...path.slice(0, -1), "").includes(command.name()));
    for (const { long, argChoices } of command.options.filter(({ hidden }) => !hidden)) {
      assert(offered(...path, "--").includes(long), `${path} ${long}`);
      if (argChoices) assert.deepEqual(offered(...path, long, ""), argChoices);
    }
  }
});

Deno.test("completion offers files only where a file can stand", () => {
  const expected = {
    "annotate ": "files",
    "annotate a.pgn --json b": "files",
    "annotate a.pgn -o ": "files",
    "annotate --html=pa": "files",
    "annotate --nodes ": [],
    "annotate --nodes 100 ": "files",
    "annotate C:": "files",
    "annotate sample:o": ["sample:opera"],
    "drill starter:": ["starter:white", "starter:black"],
    "drill --color=b": ["--color=black"],
    "completions z": ["zsh"],
    "perft ": [],
    "repertoire diff a.pgn ": "files",
    "repertoire diff a.pgn b.pgn ": [],
    "opening --search sicilian ": [],
    "fly ": [],
  };
  for (const [line, words] of Object.entries(expected)) {
    assert.deepEqual(offered(...line.split(" ")), words, line);
  }
});
