// The study screen on services that touch no file, and on a real file with its draft.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import process from "node:process";
import { PGN } from "../../data/starters/white.ts";
import { PgnFile } from "../../lib/app/document.ts";
import { StudyDraft } from "../../lib/app/recovery/drafts.ts";
import { Engine } from "../../lib/engine/mod.ts";
import { MoveStatistics, Openings } from "../../lib/openings/mod.ts";
import { PgnDocument } from "../../lib/pgn/edit/document.ts";
import { identityText } from "../../lib/pgn/edit/editable.ts";
import { moveGame, spliceGames } from "../../lib/pgn/edit/splice.ts";
import { makePgn, readPgn, SAMPLES } from "../../mod.ts";
import type { AnyScreen } from "../../tui/screens/screen.ts";
import { studyScreen, type StudyStart } from "../../tui/screens/study/screen.ts";
import type { StudyServices } from "../../tui/screens/study/state.ts";

const NAME = "white.pgn";

async function readDocument(bytes: Uint8Array): Promise<PgnDocument> {
  const contents = new PgnDocument(NAME, [bytes]);
  await contents.readUpTo(Infinity);
  return contents;
}

/** Stands in for a `PgnFile`. */
function memoryFile(contents: PgnDocument) {
  const { records } = contents;
  return {
    name: NAME,
    path: `/${NAME}`,
    records,
    isRead: true,
    isInPlace: true,
    isAt: () => false,
    readRest: (_, onProgress) => Promise.resolve(onProgress()),
    async save(edits) {
      const placed = edits.map(({ game, index = -1 }) => ({ game, record: records[index] }));
      const file = memoryFile(await readDocument(spliceGames(contents.bytes(), placed)));
      return { kind: "saved", file, firstAdded: records.length, indexOf: (index) => index };
    },
    async move(from, to) {
      const file = memoryFile(await readDocument(moveGame(contents.text(), records, from, to)));
      const order = [...records.keys()].toSpliced(from, 1).toSpliced(to, 0, from);
      return {
        kind: "saved",
        file,
        firstAdded: order.length,
        indexOf: (old) => order.indexOf(old),
      };
    },
    async remove(gone) {
      const kept = records.filter(({ index }) => index !== gone).map(identityText);
      const file = memoryFile(await readDocument(new TextEncoder().encode(kept.join("\n\n"))));
      const indexOf = (index) => index === gone ? undefined : index - Number(index > gone);
      return { kind: "saved", file, firstAdded: kept.length, indexOf };
    },
  };
}

export async function studyScreenFixture(
  pgn = `${PGN}\n${SAMPLES.opera}`,
  study: Partial<StudyStart> = {},
  services: Partial<StudyServices> = {},
): Promise<AnyScreen> {
  const contents = await readDocument(new TextEncoder().encode(pgn));
  const { records } = contents;
  let engine: Engine | undefined;
  return studyScreen({ file: memoryFile(contents), ...study }, {
    draft: { keep: () => Promise.resolve() },
    rescue() {},
    resolvePath: (path) => path,
    appendGame: () => Promise.resolve(),
    openings: Openings.load,
    analyse: (game, { lines }) =>
      (engine ??= new Engine({ hash: 1 })).analyse(game, { nodes: 600 }, { lines }),
    explore: async ({ kind }, { position }) => ({
      position,
      moves: (await MoveStatistics.masters()).moves(position),
      games: kind === "database" ? records.length : undefined,
    }),
    listGames: () =>
      Promise.resolve({ records, total: records.length, read: (index) => records[index].read() }),
    listPlayers: () =>
      Promise.resolve({
        me: { accounts: [{ site: "lichess", name: "anna" }], games: 2 },
        players: [{ name: "\x1b]0;定\x07", words: "0 定", games: 1 }],
      }),
    repertoires: () => Promise.resolve([{ name: "mine", source: "mine.pgn", color: "white" }]),
    remember: () => Promise.resolve({ entry: { name: "white" }, strays: [] }),
    addLine: (_, game) => Promise.resolve({ added: game.ply }),
    close: () => Promise.resolve(),
    ...services,
  });
}

/** Saves and drafts are the real ones, in a folder that no typed path can leave. */
export async function studyOnDisk(hasLongGame, cleanUp) {
  const folder = Deno.makeTempDirSync();
  cleanUp.defer(() => rmSync(folder, { recursive: true }));
  // A copy, because the real environment is shared with the tests that run beside these.
  const before = process.env;
  process.env = { ...before, TABIYA_HOME: `${folder}/home` };
  cleanUp.defer(() => process.env = before);
  const long = `[Event "Long"]\n\n1. e4 e5 (1... c5) 2. Nf3 {[%long ${"x".repeat(40_000)}]} *\n\n`;
  writeFileSync(`${folder}/${NAME}`, `${hasLongGame ? long : ""}${PGN}\n${SAMPLES.opera}`);
  const file = PgnFile.open(`${folder}/${NAME}`);
  await file.readRest();
  const draft = await StudyDraft.create();
  let unsaved = [];
  const screen = await studyScreenFixture("", { file }, {
    draft,
    rescue: (_, edits) => void (unsaved = edits),
    resolvePath: (typed) => `${folder}/${typed.replace(/[^\w.]/g, "")}.pgn`,
  });

  /** Every saved game can be read, and the draft that a crash would leave has all that is unsaved. */
  async function checkFiles(window) {
    window.shell.rescue();
    for (const name of readdirSync(folder).filter((name) => name.endsWith(".pgn"))) {
      for await (const record of readPgn(readFileSync(`${folder}/${name}`))) {
        assert.ifError(record.read().error);
      }
    }
    if (unsaved.length === 0) return;
    const left = draft.reference.replace("draft:", `${folder}/home/drafts/`);
    rmSync(`${left}.lock`);
    const { edits } = await (await StudyDraft.create()).recover(draft.reference);
    const describe = ({ game, index }) => [index, makePgn(game)];
    assert.deepEqual(edits.map(describe), unsaved.map(describe));
  }
  return { ...screen, checkFiles };
}
