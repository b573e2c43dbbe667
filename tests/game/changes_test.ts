// What follows a tree's edits piece by piece must agree with a look at the whole tree.

import assert from "node:assert/strict";
import { Rng } from "../../lib/core/rng.ts";
import { applyChanges, listChanges } from "../../lib/game/changes.ts";
import { findTransposition, PositionIndex, shortKey } from "../../lib/game/positions.ts";
import { visitToPath, walkAll } from "../../lib/game/walk.ts";
import { Game, makePgn, parsePgn } from "../../mod.ts";

/** So few moves make many transpositions and repetitions. */
const MOVES = "e4 e5 d4 d5 Nf3 Nf6 Ng1 Ng8 Nc3 Nc6 exd5".split(" ");

const listPlaces = (game) =>
  Array.from(walkAll(game.root), (visit) => game.goTo(visitToPath(visit)));

function editAtRandom(game, chance) {
  const place = chance.pick(listPlaces(game));
  const pickMove = ({ position }) =>
    chance.pick(MOVES.filter((san) => position.isLegal(san))) ?? null;
  const play = (game) => game.graft([pickMove(game)]);
  return chance.pick([
    ...Array(4).fill(() => play(play(play(place)))),
    () => place.addVariation([pickMove(place)]),
    () => place.position.isCheck() ? place : place.graft([null]),
    () => place.delete(),
    () => place.promoteToMain(),
    () => place.demote(),
    () => place.withNotes({ comments: [`${chance.below(3)}`] }),
    () =>
      place.node ? place.withNotes({ glyphs: [chance.below(5)], commentsBefore: ["a"] }) : place,
  ])();
}

function* randomHistories() {
  for (let seed = 0; seed < 8; seed++) {
    const chance = new Rng(seed);
    const games = [Game.start()];
    while (games.length < 40) games.push(editAtRandom(games.at(-1), chance));
    yield { games, chance };
  }
}

Deno.test("the changes between two games turn the first into the second", () => {
  for (const { games, chance } of randomHistories()) {
    for (const after of games) {
      const before = chance.pick(games);
      const changes = JSON.parse(JSON.stringify(listChanges(before.root, after.root)));
      assert.equal(makePgn(applyChanges(parsePgn(makePgn(before)), changes, {})), makePgn(after));
    }
    assert.deepEqual(listChanges(parsePgn(makePgn(games.at(-1))).root, games.at(-1).root), []);
  }
});

Deno.test("an index that follows edits and undos, and is interrupted, counts the last tree", () => {
  let transpositions = 0;
  for (const { games, chance } of randomHistories()) {
    const index = new PositionIndex();
    for (const game of games) {
      index.follow(chance.pick(games));
      index.count(chance.below(9));
      index.follow(game);
      if (chance.next() < 0.8) continue;
      index.count(Infinity);
      const places = listPlaces(game);
      for (const same of Map.groupBy(places, ({ position }) => position.key).values()) {
        const arrivals = same.filter(({ node, repetitions }) => node && repetitions === 1);
        const ways = new Set(arrivals.map((place) => place.back().position.key));
        const answers = same.filter(({ node, root }) =>
          (node ?? root).children.some(({ move, glyphs }) => move && ![2, 4].includes(glyphs[0]))
        );
        assert.equal(index.answers.get(shortKey(same[0].position)), answers.length);
        for (const place of same) {
          const transposes = ways.size > 1 && arrivals.includes(place);
          assert.equal(index.transposes(place), transposes);
          if (!transposes) continue;
          transpositions++;
          assert.equal(findTransposition(place).position.key, place.position.key);
        }
      }
    }
  }
  assert(transpositions > 10);
});
