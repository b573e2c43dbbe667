// What the explorer looks in. Each kind is loaded when it is first asked, and kept open.

import type { Book } from "../../../lib/openings/book.ts";
import type { Position } from "../../../lib/rules/position.ts";
import type { ExploredMove, ExplorerSource } from "../../screens/study/services.ts";

interface Opened extends Book {
  close?(): void;
}

async function openSource(source: ExplorerSource): Promise<Opened> {
  if (source.kind === "masters") {
    return (await import("../../../lib/openings/statistics.ts")).MoveStatistics.masters();
  }
  if (source.kind === "book") {
    const { movesOrReplies } = await import("../../../lib/openings/book.ts");
    const book = await (await import("../../../lib/host/fs/book_file.ts")).openBook(source.path);
    return { moves: (position) => movesOrReplies(book, position), close: () => book.close() };
  }
  const { noGamesYet, openExisting, selectIn } = await import("../db/source.ts");
  const database = await openExisting(undefined);
  if (!database) throw noGamesYet();
  try {
    const selection = selectIn(database, source);
    return { moves: (position) => selection.moves(position), close: () => database.close() };
  } catch (error) {
    database.close();
    throw error;
  }
}

export class StudyExplorer {
  #current: { source: ExplorerSource; opened: Promise<Opened> } | undefined;

  async explore(source: ExplorerSource, position: Position): Promise<readonly ExploredMove[]> {
    if (this.#current?.source !== source) {
      this.close();
      this.#current = { source, opened: openSource(source) };
    }
    return (await this.#current.opened).moves(position);
  }

  close(): void {
    this.#current?.opened.then((opened) => opened.close?.(), () => {});
    this.#current = undefined;
  }
}
