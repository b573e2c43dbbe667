// A shell in a tmux server of its own, with `tabiya` on its path and an empty home.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import process from "node:process";
import { setTimeout } from "node:timers/promises";
import { MAIN, workspace } from "../commands/run.ts";
import { OFFLINE } from "../sites/offline.ts";

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** `sites` are the variables that lead to a stand-in for the chess sites. */
export function openPane(files = {}, sites = OFFLINE) {
  const folder = workspace(files);
  const script = `#!/bin/sh\necho $$ > pid\nexec "${Deno.execPath()}" run -A "${MAIN}" "$@"\n`;
  Deno.writeTextFileSync(folder.path("tabiya"), script, { mode: 0o755 });
  const env = {
    ...process.env,
    ...sites,
    LC_ALL: "C.UTF-8",
    NO_COLOR: "",
    PATH: `${folder.path("")}:${process.env.PATH}`,
    PS1: "shell> ",
    TABIYA_HOME: folder.path("home"),
  };
  const tmux = (...args) =>
    execFileSync("tmux", ["-S", folder.path("socket"), ...args], { env, encoding: "utf8" });
  tmux("-f", "/dev/null", "new", "-d", "-x100", "-y30", "-c", folder.path(""), "bash", "--norc");

  return {
    folder,
    tmux,
    type: (text) => tmux("send-keys", "-l", "--", text),
    press: (...keys) => tmux("send-keys", ...keys),
    async sees(pattern, seconds = 60) {
      for (let tries = 0;; tries++) {
        const text = tmux("capture-pane", "-p");
        if (pattern.test(text)) return pattern.exec(text);
        assert(tries < 10 * seconds, `${pattern} never showed in:\n${text}`);
        await setTimeout(100);
      }
    },
    async [Symbol.asyncDispose]() {
      tmux("kill-server");
      // On the hang-up the program still writes its unsaved work into the folder.
      const pid = folder.list().includes("pid") && Number(folder.read("pid"));
      for (let tries = 0; pid && tries < 100 && isRunning(pid); tries++) await setTimeout(50);
      folder[Symbol.dispose]();
    },
  };
}
