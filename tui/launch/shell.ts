// Putting a screen on the terminal, with the real machine behind it.

import { changeSettings, readSettings, SETTINGS_FILE } from "../../lib/app/settings.ts";
import { attempt, ChessError } from "../../lib/core/error.ts";
import { dataPath } from "../../lib/host/fs/user_paths.ts";
import { divertFaults, fail } from "../commands/shared/faults.ts";
import type { AnyScreen, Destination } from "../screens/screen.ts";
import { parseSettings } from "../screens/settings.ts";

/** Each screen is loaded when it is first opened. */
async function openScreen(destination: Destination): Promise<AnyScreen> {
  switch (destination.screen) {
    case "home":
      return (await import("./home.ts")).open();
    case "study":
      return (await import("./study.ts")).openStudy(destination);
    case "drill":
      return (await import("./drill.ts")).open(destination);
    case "review":
      return (await import("./review.ts")).openReview(destination);
    case "play":
      return (await import("./play.ts")).openPlay(destination);
    case "watch":
      return (await import("./watch.ts")).openWatch(destination);
  }
}

function after(ms: number, callback: () => void, signal: AbortSignal): void {
  const timer = setTimeout(callback, ms);
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** Without a terminal nothing is opened, and `instead` is the error. */
export async function launchScreen(open: () => Promise<AnyScreen>, instead: string): Promise<void> {
  // Loaded only now, so that help and completion need neither the time nor the permissions.
  const [{ Shell }, { runProgram }, { Tty }] = await Promise.all([
    import("../screens/shell/shell.ts"),
    import("../terminal/run.ts"),
    import("../terminal/tty.ts"),
  ]);
  const tty = Tty.open();
  if (!tty) return fail(instead);
  const path = await dataPath(SETTINGS_FILE);
  const stored = attempt(() => readSettings(path));
  const early = stored instanceof ChessError ? [stored.message] : [];
  divertFaults((message) => early.push(message));
  try {
    const shell = new Shell(await open(), {
      settings: parseSettings(stored instanceof ChessError ? {} : stored),
      saveSettings: (changes) => changeSettings(path, changes),
      open: openScreen,
      now: () => performance.timeOrigin + performance.now(),
      after,
    });
    const notify = (text: string): void => shell.notify({ text, isProblem: true });
    divertFaults(notify);
    if (early.length > 0) notify(early[0]);
    await runProgram(shell, tty);
  } finally {
    divertFaults(undefined);
  }
}
