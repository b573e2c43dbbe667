// Choosing a source of opening moves on a screen.

import { type Change, type Choice, withEffects } from "../screen.ts";

const RATINGS = [1000, 1300, 1500, 1700, 2000];

/** `kind` is a source that takes a rating: `club` or `lichess`. */
export function askRating<State>(
  title: string,
  kind: string,
  choose: (name: string) => Change<State>,
): Change<State> {
  const rated = (rating: number | string): Choice<State> => (
    { title: `Rated about ${rating}`, run: choose(`${kind}:${rating}`) }
  );
  const choices = (query: string): Choice<State>[] =>
    /^\d{3,4}$/.test(query.trim())
      ? [rated(query.trim())]
      : [{ title: "At my rating", run: choose(kind) }, ...RATINGS.map(rated)];
  return withEffects({ kind: "menu", title, text: "Pick a rating, or type one.", choices });
}
