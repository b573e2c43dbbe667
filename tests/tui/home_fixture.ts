// The home screen on a few folders in memory.

import { once } from "node:events";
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
    accounts: [],
    /** The day's job waits for this after its first game. */
    gate: Promise.resolve(),
    runs: 0,
    countGames() {
      const accounts = this.accounts.map((account) => ({ account, games: 40 }));
      return Promise.resolve({ accounts, games: 40 * accounts.length });
    },
    addAccount(account) {
      return Promise.resolve(this.accounts.push(account));
    },
    removeAccount({ name }) {
      this.accounts = this.accounts.filter((account) => account.name !== name);
      return Promise.resolve();
    },
    async runToday({ onProgress, onFault, signal }) {
      this.runs++;
      const accounts = this.accounts.map((account) => {
        const error = account.name === "ann" ? undefined : "no such player\x1b]0;x\x07";
        if (error) onFault({ message: error });
        return { account, added: [], error };
      });
      const report = { accounts, studies: [], forgotten: [], left: 0, hasGames: true };
      onProgress({ kind: "review", total: 4, share: 0.3 }, { ...report, reviewed: 1, cards: 1 });
      await Promise.race([this.gate, once(signal, "abort")]);
      signal.throwIfAborted();
      const forgotten = [{ game: parsePgn(SAMPLES.opera).goTo(3), color: "black" }];
      return { ...report, reviewed: 4, cards: 3, forgotten };
    },
    importFile(_file, { onProgress }) {
      onProgress({ games: 1, share: 0.5 });
      const owners = this.accounts.length > 0
        ? []
        : [{ account: { name: "Berg, Anna" }, games: 2 }];
      return Promise.resolve({ added: 2, known: 1, owners });
    },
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
      return Promise.resolve({ entry: { name: file }, strays: [] });
    },
    forget(gone) {
      this.remembered = this.remembered.filter(({ name }) => name !== gone);
      return Promise.resolve();
    },
    split: (path) => ({ name: posix.basename(path), folder: posix.dirname(path) }),
  };
}

export const homeScreenFixture = (services = memoryServices()) =>
  homeScreen(services, services.accounts);

export const ANN = { site: "lichess", name: "ann" };
