// Putting a screen on the terminal, with the real machine behind it.

import { changeSettings, readSettings, settingsPath } from "../../lib/app/settings.ts";
import { ChessError } from "../../lib/core/error.ts";
import { describeFault, type Fault, type OnFault } from "../../lib/core/fault.ts";
import type { AnyScreen, Destination } from "../screens/screen.ts";
import { parseSettings } from "../screens/settings.ts";
import type { Tty } from "../terminal/tty.ts";

/** Opens a screen. Faults that go to `onFault` are shown as notices, since the screen hides the rest. */
type OpenScreen = (onFault: OnFault) => AnyScreen | Promise<AnyScreen>;

/** Each screen is loaded when it is first opened. */
async function openDestination(destination: Destination, onFault: OnFault): Promise<AnyScreen> {
  switch (destination.screen) {
    case "home":
      return (await import("./home.ts")).openHome(onFault);
    case "study":
      return (await import("./study.ts")).openStudy(destination);
    case "drill": {
      const { repertoire, mistakes } = destination;
      const scope = mistakes ? { mistakes: true, color: mistakes } : { repertoire };
      return (await import("./drill.ts")).openDrill(scope, onFault);
    }
    case "review":
      return (await import("./review.ts")).openReviewOn(destination);
    case "play":
      return (await import("./play.ts")).openPlay(destination, onFault);
    case "watch":
      return (await import("./watch.ts")).openWatch(destination);
  }
}

function after(ms: number, callback: () => void, signal: AbortSignal): void {
  const timer = setTimeout(callback, ms);
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** @throws {ChessError} with the message `instead`, if there is no terminal to show a screen on */
export async function requireTerminal(instead: string): Promise<Tty> {
  const tty = (await import("../terminal/tty.ts")).Tty.open();
  if (!tty) throw new ChessError("file-error", instead);
  return tty;
}

/** Shows a screen, and those that it leads to, until the user leaves. */
export async function launchScreen(open: OpenScreen, instead: string): Promise<void> {
  // These load only now, so that help and completion need neither the time nor the permissions.
  const [{ Shell }, { runProgram }, tty] = await Promise.all([
    import("../screens/shell/shell.ts"),
    import("../terminal/run.ts"),
    requireTerminal(instead),
  ]);
  const early: Fault[] = [];
  let showFault: OnFault = (fault) => early.push(fault);
  const onFault: OnFault = (fault) => showFault(fault);
  const path = await settingsPath();
  const settings = parseSettings(readSettings(path, onFault));
  const shell = new Shell(await open(onFault), {
    settings,
    saveSettings: (changes) => changeSettings(path, changes),
    open: (destination) => openDestination(destination, onFault),
    now: () => performance.timeOrigin + performance.now(),
    after,
  });
  showFault = (fault) => shell.notify({ text: describeFault(fault), isProblem: true });
  if (early.length > 0) showFault(early[0]);
  await runProgram(shell, tty);
}
