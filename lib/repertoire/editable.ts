// A repertoire's chapters, as moves are chosen in them. Reading thousands of positions again after
// each choice would be slow, so the lines that are added are kept as a second, small repertoire.

import { ChessError } from "../core/error.ts";
import { isGamebook } from "../game/chapter.ts";
import { Game } from "../game/game.ts";
import { isMoveGlyph } from "../game/glyphs.ts";
import { currentLine } from "../game/lines.ts";
import { visitToPath, walk } from "../game/walk.ts";
import type { Openings } from "../openings/openings.ts";
import type { Position } from "../rules/position.ts";
import { startChapter } from "./chapters.ts";
import { formatRoute, gameToRoute, occurrenceToRoute } from "./occurrences.ts";
import { getSource, Repertoire, type RepertoireOptions } from "./repertoire.ts";

/** A chapter that stands at some position. One that is still to be made has no index. */
export interface ChapterPlace {
  readonly game: Game;
  readonly index?: number;
}

/** A move that takes the place of others. */
export interface Replacement {
  readonly position: Position;
  readonly san: string;
  readonly replaced: readonly string[];
  /** The replaced moves get this mark, which takes them out of the repertoire and loses no text. */
  readonly mark: "?!" | "?" | "??";
}

/** How a file's chapters are read. */
interface ChapterOptions extends Pick<RepertoireOptions, "color" | "without"> {
  /** The indices of the chapters that must not be rewritten. */
  readonly locked?: ReadonlySet<number>;
}

/** `?`, `??` and `?!`. */
const WARNING_GLYPHS = [2, 4, 6];
/** Chapters that part within so many plies are on different openings. */
const OPENING_PLIES = 4;

const listSans = (game: Game): string[] => currentLine(game).map(({ san }) => san);

const listContinuations = (game: Game): string[] =>
  (game.node ?? game.root).children.map(({ san }) => san);

const countMoves = ({ game }: ChapterPlace): number => listContinuations(game).length;

/** Puts the move first at the game's place, without any warning, and marks those that it replaces. */
function replaceMoves(game: Game, { san, replaced, mark }: Replacement): Game {
  const revise = (at: Game, own: string, variation: number): Game => {
    const next = at.forward(variation)!;
    const { glyphs, comments } = next.node!;
    const unmarked = glyphs.filter((code) => !WARNING_GLYPHS.includes(code));
    if (own === san) return next.withNotes({ glyphs: unmarked }).back()!;
    if (!replaced.includes(own) || glyphs.includes(2) || glyphs.includes(4)) return at;
    return next.withNotes({
      glyphs: [mark, ...glyphs.filter((code) => !isMoveGlyph(code))],
      comments: [`Replaced by ${san}.`, ...comments],
    }).back()!;
  };
  let chosen = listContinuations(game).reduce(revise, game).graft([san]);
  while (chosen.path.at(-1)! > 0) chosen = chosen.promote();
  return chosen;
}

export class EditableRepertoire {
  readonly chapters: readonly Game[];
  /** The repertoire as it was read, and then that of the lines added since, if there are any. */
  readonly layers: readonly Repertoire[];
  readonly #options: ChapterOptions;
  /** For each chapter, a game of only the lines that were added to it. */
  readonly #added: readonly (Game | undefined)[];

  private constructor(
    chapters: readonly Game[],
    options: ChapterOptions,
    layers: readonly Repertoire[],
    added: readonly (Game | undefined)[] = [],
  ) {
    this.chapters = chapters;
    this.layers = layers;
    this.#options = options;
    this.#added = added;
  }

  /** A repertoire with no moves has the initial position. */
  static read(
    chapters: readonly Game[],
    options: ChapterOptions,
  ): EditableRepertoire {
    const written = Repertoire.fromGames(chapters, options);
    const blank = Game.start();
    const read = written.roots.length > 0
      ? written
      : Repertoire.fromGames([...chapters, blank], { ...options, from: blank });
    return new EditableRepertoire(chapters, options, [read]);
  }

  /** Lists the places that write a position, those with the most moves from there first. */
  #findPlaces({ key }: Position): Required<ChapterPlace>[] {
    return this.layers.flatMap((layer) => getSource(layer).occurrences?.get(key) ?? [])
      .filter(({ chapter }) => chapter.number <= this.chapters.length)
      .map((occurrence) => {
        const index = occurrence.chapter.number - 1;
        const { moves } = occurrenceToRoute(occurrence);
        return { index, game: this.chapters[index].goTo(0).graft(moves) };
      })
      .sort((a, b) => countMoves(b) - countMoves(a));
  }

  /** Finds where a line's position is written or, failing that, the position before it. */
  findWritten(line: Game): Required<ChapterPlace> | undefined {
    return this.#findPlaces(line.position).at(0) ??
      this.#findPlaces((line.back() ?? line).position).at(0);
  }

  /** A lesson takes no line, since a variation there is a wrong answer. */
  #findOpenPlaces(position: Position): Required<ChapterPlace>[] {
    return this.#findPlaces(position)
      .filter(({ game, index }) => !this.#options.locked?.has(index) && !isGamebook(game.tags));
  }

  /**
   * Finds the chapter that has a line's position, or else the one that should take its last move:
   * where the other replies stand. A reply that begins another opening gets a chapter of its own.
   */
  place(line: Game, openings: Openings): ChapterPlace {
    const [written] = this.#findOpenPlaces(line.position);
    if (written) return written;

    const before = line.back();
    const forks = before ? this.#findOpenPlaces(before.position) : [];
    const [fork] = forks;
    const chapters = new Set(forks.filter(countMoves).map(({ index }) => index)).size;
    const isNewOpening = fork && countMoves(fork) === 1 &&
      (fork.game.ply < 2 || (fork.game.ply < OPENING_PLIES && chapters > 1));
    if (fork && !isNewOpening) return { ...fork, game: fork.game.graft([line.node!.move]) };

    const title = openings.identify(line)?.name.split(",")[0] ??
      (formatRoute(gameToRoute(line)) || "First moves");
    const { tags } = startChapter(title, this.#options.color);
    return { game: Game.start(line.start).withTags(tags).graft(listSans(line)) };
  }

  /** Takes a chapter that has gained only the line at whose end it stands. */
  withLine({ game, index = this.chapters.length }: ChapterPlace): EditableRepertoire {
    const added = [...this.#added];
    added[index] = (added[index]?.goTo(0) ?? Game.start(game.start)).graft(listSans(game));
    const games = Array.from(added, (lines) => lines ?? Game.start());
    return new EditableRepertoire(
      this.chapters.toSpliced(index, 1, game),
      this.#options,
      [this.layers[0], Repertoire.fromGames(games, this.#options)],
      added,
    );
  }

  /** Takes chapters that may have changed in any way, and so reads them all again. */
  withChapters(edits: readonly ChapterPlace[]): EditableRepertoire {
    const chapters = [...this.chapters];
    for (const { game, index = chapters.length } of edits) chapters[index] = game;
    return EditableRepertoire.read(chapters, this.#options);
  }

  /**
   * Returns the chapters that write the new move or a replaced one, with the replacement made.
   *
   * @throws {ChessError} if one of them cannot be rewritten
   */
  replace(replacement: Replacement): ChapterPlace[] {
    const { position: { key }, san, replaced } = replacement;
    const isAffected = (game: Game): boolean =>
      listContinuations(game).some((own) => own === san || replaced.includes(own));
    const indices = new Set(this.#findPlaces(replacement.position).map(({ index }) => index));
    return [...indices].flatMap((index) => {
      const chapter = this.chapters[index];
      const visits = walk(
        chapter.root,
        chapter.start,
        ({ move }, { context }) => move ? context.play(move) : undefined,
      );
      const paths = visits.filter(({ context }) => context.key === key).map(visitToPath)
        .filter((path) => isAffected(chapter.goTo(path))).toArray();
      if (paths.length === 0) return [];
      if (this.#options.locked?.has(index)) {
        const message = `chapter ${index + 1} has a fault, and must be mended in the study first`;
        throw new ChessError("invalid-pgn", message);
      }
      // A change of order at one place would move the places that follow it.
      const game = paths.reduceRight(
        (at, path) => replaceMoves(at.goTo(path), replacement),
        chapter,
      );
      return { game, index };
    });
  }
}
