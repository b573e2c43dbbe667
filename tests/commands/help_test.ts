import assert from "node:assert/strict";
import { loadCommands } from "../../tui/cli.ts";
import { createProgram } from "../../tui/commands/shared/program.ts";

const program = createProgram(await loadCommands());
const commands = program.commands.flatMap((command) => [command, ...command.commands]);

/** The terms under each heading of a help that is 80 columns wide. */
function sectionsOf(command) {
  command.configureOutput({ getOutHelpWidth: () => 80 });
  const sections = command.helpInformation().matchAll(/^(\S.*:)\n((?: .*\n)+)/gm);
  return Object.fromEntries([...sections].map(([, heading, text]) => [heading, text]));
}

const termsIn = (text) => text.match(/(?<=^ {2}(?:-\w, )?)[\w-]+(?=\s)/gm);

Deno.test("the help groups the commands by what people come to do", () => {
  const sections = sectionsOf(program);
  assert.deepEqual(
    termsIn(sections["Learn from your games:"]),
    ["account", "sync", "insights", "annotate", "review"],
  );
  assert.deepEqual(termsIn(sections["Other commands:"]), ["completions", "help"]);
  assert(!("Commands:" in sections));
});

Deno.test("every summary fits on one line, and every argument and flag is explained", () => {
  for (const command of [program, ...commands]) {
    for (const [heading, text] of Object.entries(sectionsOf(command))) {
      if (command === program || heading === "Commands:") assert.doesNotMatch(text, /^ {3}/m);
    }
    for (const { description } of command.options) assert.match(description, /^[^\s(]/);
    // `book show` explains its one argument below the flags.
    const bare = command.registeredArguments.filter(({ description }) => !description);
    assert.deepEqual(bare.map((one) => one.name()).filter((name) => name !== "book and moves"), []);
  }
});

Deno.test("a shared flag stands under the same heading in every command", () => {
  const headingsOf = (flag) =>
    new Set(
      commands.flatMap((command) => Object.entries(sectionsOf(command)))
        .filter(([, text]) => termsIn(text)?.includes(flag)).map(([heading]) => heading),
    );
  for (const flag of ["--encoding", "--language", "--openings", "--db", "--help"]) {
    assert.deepEqual(headingsOf(flag), new Set(["Common options:"]), flag);
  }
  for (const flag of ["--json", "--output", "--force"]) {
    assert.deepEqual(headingsOf(flag), new Set(["Output:"]), flag);
  }
  assert.deepEqual(headingsOf("--remember-engine"), new Set(["Engine:"]));
});
