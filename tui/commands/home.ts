// What `tabiya` does with no arguments. It is in no help, since it is never typed.

import type { Command } from "@commander-js/extra-typings";
import { openHome } from "../launch/home.ts";
import { launchScreen } from "../launch/shell.ts";

export function define(program: Command): void {
  program.command("home")
    .action(() => launchScreen(openHome, "the home screen needs a terminal; use tabiya --help"));
}
