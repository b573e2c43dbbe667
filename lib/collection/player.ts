// Which side of a game a named player had.

import { nameKey } from "../core/text.ts";
import { type Color, sideName } from "../core/types.ts";
import type { Tags } from "../game/tags.ts";
import { COLORS } from "../rules/names.ts";
import { wordTest } from "./criteria.ts";

/** The sides whose names have the player's words. If both do, an exact one is the player's. */
export function sidesOf(player: string): (tags: Tags) => Color[] {
  const fits = wordTest(player);
  return (tags) => {
    const fitting = COLORS.filter((color) => fits(tags[sideName(color)]));
    const exact = fitting.filter((color) => nameKey(tags[sideName(color)]) === nameKey(player));
    return exact.length > 0 ? exact : fitting;
  };
}
