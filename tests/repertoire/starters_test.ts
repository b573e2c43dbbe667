import assert from "node:assert/strict";
import { loadRepertoires } from "../../lib/app/repertoires/resolve.ts";
import { MoveStatistics } from "../../lib/openings/mod.ts";
import { checkRepertoire, findGaps } from "../../lib/repertoire/mod.ts";

for (const color of ["white", "black"]) {
  Deno.test(`the starter for ${color} has one answer to everything in it, and covers most games`, async () => {
    const [{ repertoire }] = await loadRepertoires(
      `starter:${color}`,
      {},
      ({ error }) => assert.fail(error),
    );
    assert.equal(repertoire.color, color);
    assert.deepEqual(await Array.fromAsync(checkRepertoire(repertoire)), []);
    const stops = [...repertoire.stops()];
    assert(stops.every(({ position, moves }) => position.turn !== color || moves.length === 1));
    assert(stops.filter(({ moves }) => moves.length === 0).length >= 40);
    const [{ covered, prepared }] = findGaps(repertoire, await MoveStatistics.masters());
    assert(covered > 0.8 && prepared[2] > 0.9);
  });
}
