// Cuts a variation tree into the paragraphs that tree.ts draws. A line of moves breaks after each
// move that has alternatives. Each paragraph leads to those beside it, and is made only when it is
// asked for, so a window on a large tree pays only for what is near.

import type { Game } from "../game/game.ts";
import type { GameNode } from "../game/tree.ts";

export interface TreeParagraph {
  /** The game at each of its moves. The first paragraph has only the start, for its comments. */
  readonly places: readonly Game[];
  /** The branch lines at the left of the first row, and of later rows. The main line has none. */
  readonly firstGuide: string;
  readonly guide: string;
  /** Whether the paragraph stands for a whole variation, and shows only its first move. */
  readonly isFolded: boolean;
  /** The paragraph that it hangs from or goes on from, and its rank among that one's sequels. */
  readonly parent?: TreeParagraph;
  readonly rank: number;
  /** The sequels are the alternatives to the last move, and then the rest of the line. */
  readonly alternatives: number;
  readonly sequels: number;
}

const BRANCH = { first: " ├─", rest: " │ " };
const LAST_BRANCH = { first: " └─", rest: "   " };
const ELIDED = " ⋯ ";

/** Adds a level to a guide. Past a third of the width, the outermost levels are elided. */
function indent(guide: string, level: string, width: number): string {
  const crowded = guide.length > Math.max(width / 3, ELIDED.length);
  return (crowded ? ELIDED + guide.slice(ELIDED.length + level.length) : guide) + level;
}

export const countContinuations = (game: Game): number => (game.node ?? game.root).children.length;

export class TreeOutline {
  readonly first: TreeParagraph;
  readonly #width: number;
  readonly #isFolded: (first: GameNode) => boolean;

  /** `isFolded` is asked about the first move of each variation. */
  constructor(game: Game, width: number, isFolded: (first: GameNode) => boolean = () => false) {
    const start = game.goTo(0);
    const sequels = Math.min(1, countContinuations(start));
    this.first = {
      places: [start],
      firstGuide: "",
      guide: "",
      isFolded: false,
      rank: 0,
      alternatives: 0,
      sequels,
    };
    this.#width = width;
    this.#isFolded = isFolded;
  }

  #makeSequel(parent: TreeParagraph, rank: number): TreeParagraph {
    const last = parent.places.at(-1)!;
    const isVariation = rank < parent.alternatives;
    let place = isVariation ? last.back()!.forward(rank + 1)! : last.forward()!;
    const places = [place];
    const isFolded = isVariation && place.node!.children.length > 0 && this.#isFolded(place.node!);
    let alternatives = isVariation ? 0 : countContinuations(last) - 1;
    while (!isFolded && alternatives === 0 && place.node!.children.length > 0) {
      alternatives = place.node!.children.length - 1;
      places.push(place = place.forward()!);
    }
    const sequels = isFolded ? 0 : alternatives + Math.min(1, place.node!.children.length);
    const level = rank === parent.alternatives - 1 ? LAST_BRANCH : BRANCH;
    const firstGuide = isVariation ? indent(parent.guide, level.first, this.#width) : parent.guide;
    const guide = isVariation ? indent(parent.guide, level.rest, this.#width) : parent.guide;
    return { places, firstGuide, guide, isFolded, parent, rank, alternatives, sequels };
  }

  /** Returns the paragraph of the move at the end of a path, which no fold may hide. */
  find(path: readonly number[]): TreeParagraph {
    let paragraph = this.first;
    while (true) {
      const { ply } = paragraph.places.at(-1)!;
      const turnsOff = paragraph.alternatives > 0 && path[ply - 1] > 0;
      if (!turnsOff && ply >= path.length) return paragraph;
      paragraph = this.#makeSequel(
        paragraph,
        turnsOff ? path[ply - 1] - 1 : paragraph.alternatives,
      );
    }
  }

  /** Yields the paragraphs below one, from the top down. */
  *below(paragraph: TreeParagraph): Generator<TreeParagraph> {
    let [parent, rank]: [TreeParagraph | undefined, number] = [paragraph, 0];
    while (parent) {
      if (rank === parent.sequels) [parent, rank] = [parent.parent, parent.rank + 1];
      else {
        yield parent = this.#makeSequel(parent, rank);
        rank = 0;
      }
    }
  }

  /** Yields the paragraphs above one, from the bottom up. */
  *above(paragraph: TreeParagraph): Generator<TreeParagraph> {
    for (let at = paragraph; at.parent;) {
      let before = at.rank;
      for (at = at.parent; before > 0; before = at.sequels) at = this.#makeSequel(at, before - 1);
      yield at;
    }
  }
}
