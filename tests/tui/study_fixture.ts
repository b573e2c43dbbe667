// The study screen on services that touch no file.

import { PGN } from "../../data/starters/white.ts";
import { Engine } from "../../lib/engine/mod.ts";
import { MoveStatistics, Openings } from "../../lib/openings/mod.ts";
import { PgnDocument } from "../../lib/pgn/edit/document.ts";
import { identityText } from "../../lib/pgn/edit/editable.ts";
import { spliceGames } from "../../lib/pgn/edit/splice.ts";
import { SAMPLES } from "../../mod.ts";
import type { AnyScreen } from "../../tui/screens/screen.ts";
import { studyScreen, type StudyStart } from "../../tui/screens/study/screen.ts";
import type { FileServices, Source, StudyServices } from "../../tui/screens/study/state.ts";

const NAME = "white.pgn";

async function contentsOf(bytes: Uint8Array): Promise<PgnDocument> {
  const contents = new PgnDocument(NAME, [bytes]);
  await contents.readUpTo(Infinity);
  return contents;
}

function sourceOf({ records }: PgnDocument): Source {
  return { name: NAME, path: `/${NAME}`, records, isRead: true, isInPlace: true };
}

function filesOn(contents: PgnDocument): FileServices {
  const nothing = () => Promise.resolve();
  return {
    resolve: (path) => path,
    readOn: (progress) => Promise.resolve(progress(sourceOf(contents))),
    async save(edits) {
      const { records } = contents;
      const placed = edits.map(({ game, index = -1 }) => ({ game, record: records[index] }));
      contents = await contentsOf(spliceGames(contents.bytes(), placed));
      const source = sourceOf(contents);
      return { kind: "saved", source, firstAdded: records.length, indexOf: (index) => index };
    },
    async remove(gone) {
      const kept = contents.records.filter(({ index }) => index !== gone).map(identityText);
      contents = await contentsOf(new TextEncoder().encode(kept.join("\n\n")));
      const indexOf = (index: number) => index === gone ? undefined : index - Number(index > gone);
      return { kind: "saved", source: sourceOf(contents), firstAdded: kept.length, indexOf };
    },
    append: nothing,
    keep: nothing,
    rescue() {},
    recover: () => Promise.resolve({ source: sourceOf(contents), edits: [] }),
    discard: nothing,
  };
}

export async function studyScreenFixture(
  pgn = `${PGN}\n${SAMPLES.opera}`,
  study: Partial<StudyStart> = {},
  services: Partial<StudyServices> = {},
): Promise<AnyScreen> {
  const contents = await contentsOf(new TextEncoder().encode(pgn));
  let engine: Engine | undefined;
  return studyScreen({ source: sourceOf(contents), ...study }, {
    files: filesOn(contents),
    openings: Openings.load,
    analyse: (game, { lines }) =>
      (engine ??= new Engine({ hash: 1 })).analyse(game, { nodes: 600 }, { lines }),
    explore: async (_, position) => (await MoveStatistics.masters()).moves(position),
    repertoires: () => Promise.resolve([{ name: "mine", source: "mine.pgn", color: "white" }]),
    addLine: (_, game) => Promise.resolve({ added: game.ply }),
    close: () => Promise.resolve(),
    ...services,
  }) as AnyScreen;
}
