// Putting a screen on the terminal, with the real machine behind it.

import { changeSettings, readSettings, settingsPath } from "../../lib/app/settings.ts";
import { ChessError } from "../../lib/core/error.ts";
import { describeFault, type OnFault, type Remedy } from "../../lib/core/fault.ts";
import type { AnyScreen, Destination, Notice } from "../screens/screen.ts";
import { parseSettings } from "../screens/settings.ts";
import { commandLanguage } from "../terminal/language.ts";
import type { Tty } from "../terminal/tty.ts";

/** Of the remedies, only these flags apply to a screen. */
const ADVICE: Readonly<Partial<Record<Remedy, string>>> = {
  "name-encoding": "; --encoding names another",
  "name-language": "; say which with --language",
};

/**
 * Opens a screen. Faults that go to `onFault` are shown as notices, since the screen hides the
 * rest.
 */
type OpenScreen = (onFault: OnFault) => AnyScreen | Promise<AnyScreen>;

/** Shows faults on a screen. Of those that come before there is one, it shows the first. */
export class Notices {
  #early: Notice | undefined;
  #show = (notice: Notice): void => void (this.#early ??= notice);

  readonly onFault: OnFault = (fault) => {
    const advice = ADVICE[fault.remedy!] ?? "";
    this.#show({ text: describeFault(fault) + advice, isProblem: true });
  };

  showWith(show: (notice: Notice) => void): void {
    this.#show = show;
    if (this.#early) show(this.#early);
  }
}

/** Each screen is loaded when it is first opened. */
async function openDestination(destination: Destination, onFault: OnFault): Promise<AnyScreen> {
  switch (destination.screen) {
    case "home":
      return (await import("./home.ts")).openHome(onFault);
    case "study":
      return (await import("./study.ts")).openStudy(destination, {
        onFault,
        number: destination.place?.number,
        reading: destination.reading,
      });
    case "drill":
      return (await import("./drill.ts")).openDrillOn(destination, onFault);
    case "progress":
      return (await import("./progress.ts")).openProgress(onFault);
    case "insights":
      return (await import("./insights.ts")).openInsights({ player: destination.player }, onFault);
    case "workshop":
      return (await import("./workshop.ts")).openWorkshop(destination, onFault);
    case "review":
      return (await import("./review.ts")).openReviewOn(destination, onFault);
    case "play":
      return (await import("./play.ts")).openPlay(destination, onFault);
    case "watch":
      return (await import("./watch.ts")).openWatch(destination, { onFault });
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
export async function launchScreen(
  open: OpenScreen,
  instead: string,
  notices: Notices = new Notices(),
): Promise<void> {
  // These load only now, so that help and completion need neither the time nor the permissions.
  const [{ Shell }, { runProgram }, tty] = await Promise.all([
    import("../screens/shell/shell.ts"),
    import("../terminal/run.ts"),
    requireTerminal(instead),
  ]);
  const { onFault } = notices;
  const path = await settingsPath();
  const stored = parseSettings(readSettings(path, onFault));
  const settings = { ...stored, language: commandLanguage() ?? stored.language };
  let isDrawn = false;
  const shell = new Shell(await open(onFault), {
    settings,
    async saveSettings(changes) {
      // A screen notes its file as it starts, and the first frame must not wait for the disk.
      if (!isDrawn) await Promise.resolve();
      changeSettings(path, changes);
    },
    async saveEngine(command) {
      const { chooseEngine, rememberEngine, BUILT_IN_ENGINE } = await import(
        "../../lib/app/engine_choice.ts"
      );
      await rememberEngine(await chooseEngine({ command: command || BUILT_IN_ENGINE }));
    },
    open: (destination) => openDestination(destination, onFault),
    now: () => performance.timeOrigin + performance.now(),
    after,
  });
  notices.showWith((notice) => shell.notify(notice));
  const running = runProgram(shell, tty);
  isDrawn = true;
  await running;
}
