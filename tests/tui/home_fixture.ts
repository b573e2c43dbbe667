// The home screen on a few folders in memory.

import { posix } from "node:path";
import { makeAgenda } from "../../lib/drill/report.ts";
import { ChessError, parsePgn, SAMPLES } from "../../mod.ts";
import { homeScreen } from "../../tui/screens/home/screen.ts";
import { TODAY } from "../drill/support.ts";
import { STARTER } from "./drill_fixture.ts";

export const FILES = {
  "/chess/club.pgn": SAMPLES.evergreen,
  "/chess/old/london.pgn": SAMPLES.immortal,
};

export function memoryServices() {
  const paths = Object.keys(FILES);
  const inside = (folder, all) =>
    [...new Set(all)].filter((path) => posix.dirname(path) === folder);
  return {
    remembered: [],
    unsaved: [],
    cards: new Map(),
    agenda(newMoves) {
      const { remembered, cards } = this;
      return Promise.resolve({
        ...makeAgenda([STARTER], { today: TODAY, cards }, newMoves),
        remembered,
      });
    },
    drafts() {
      return Promise.resolve(this.unsaved);
    },
    firstGame(file) {
      const pgn = FILES[file] ?? SAMPLES[file.replace("sample:", "")];
      return Promise.resolve(pgn && parsePgn(pgn));
    },
    exists: (path) => path in FILES,
    find(typed, from = "/chess") {
      const path = posix.resolve(from, typed);
      if (path in FILES) return { kind: "file", path };
      const files = inside(path, paths);
      if (files.length === 0) throw new ChessError("file-error", `${path}: no such file`);
      const folders = inside(path, paths.map((path) => posix.dirname(path)));
      return { kind: "folder", path, parent: posix.dirname(path), files, folders };
    },
    remember(file) {
      this.remembered = [...this.remembered.filter(({ name }) => name !== file), {
        name: file,
        file,
      }];
      return Promise.resolve(file);
    },
    forget(gone) {
      this.remembered = this.remembered.filter(({ name }) => name !== gone);
      return Promise.resolve();
    },
    split: (path) => ({ name: posix.basename(path), folder: posix.dirname(path) }),
  };
}

export const homeScreenFixture = (services = memoryServices()) => homeScreen(services);
