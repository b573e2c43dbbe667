// The study screen on services that touch no file.

import { PGN } from "../../data/starters/white.ts";
import { Engine } from "../../lib/engine/mod.ts";
import { MoveStatistics, Openings } from "../../lib/openings/mod.ts";
import { PgnDocument } from "../../lib/pgn/edit/document.ts";
import { identityText } from "../../lib/pgn/edit/editable.ts";
import { moveGame, spliceGames } from "../../lib/pgn/edit/splice.ts";
import { SAMPLES } from "../../mod.ts";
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
