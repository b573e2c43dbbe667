// The ratings at which a game's mistakes are judged: its own tags, or else the user's rating.

import { PlayerMatcher } from "../../collection/players.ts";
import { type Color, sideName } from "../../core/types.ts";
import type { Game } from "../../game/game.ts";
import type { Tags } from "../../game/tags.ts";
import { PLAY_SITE, USUAL_NAME } from "../../play/human_game.ts";
import { readRatings } from "../../review/common_mistakes.ts";
import type { Ratings } from "../../review/types.ts";
import { COLORS } from "../../rules/names.ts";
import { settingsToAccounts } from "../accounts.ts";
import { findOwnRating, type OwnRating } from "../rating.ts";
import { readSettingsIfAllowed, type StoredSettings } from "../settings.ts";

/** A game that was played here has the user under the name for saved games. */
function findOwnSides(tags: Tags, settings: StoredSettings): Color[] {
  const { playName = USUAL_NAME } = settings;
  const played = COLORS.filter((color) => tags[sideName(color)] === playName);
  if (tags.Site === PLAY_SITE && played.length > 0) return played;
  const accounts = settingsToAccounts(settings);
  return accounts.length > 0 ? new PlayerMatcher(accounts).findSides(tags) : [];
}

/** The user is looked up once, and only for a game that needs it. */
export class PlayerRatings {
  #settings: Promise<StoredSettings> | undefined;
  #own: Promise<OwnRating> | undefined;

  async find(game: Game): Promise<Ratings> {
    const tagged = readRatings(game);
    if (tagged.white && tagged.black) return tagged;
    const sides = findOwnSides(game.tags, await (this.#settings ??= readSettingsIfAllowed()));
    if (sides.length !== 1 || tagged[sides[0]]) return tagged;
    const { rating, games } = await (this.#own ??= findOwnRating());
    return games > 0 ? { ...tagged, [sides[0]]: rating } : tagged;
  }
}
