import assert from "node:assert/strict";
import { MoveStatistics } from "../../lib/openings/mod.ts";
import { packColumns, unpackColumns } from "../../lib/openings/statistics.ts";
import { Position } from "../../mod.ts";
import { after, rowsOf } from "../database/support.ts";

const masters = await MoveStatistics.masters();

Deno.test("the bundled statistics take at most a megabyte", () => {
  assert(Deno.statSync(new URL("../../data/masters.generated.ts", import.meta.url)).size <= 1e6);
});

Deno.test("masters open with e4 and d4", () => {
  assert.deepEqual(rowsOf(masters, after()).slice(0, 2), [
    "e4 37113 13076 14821 9216",
    "d4 29521 9664 13198 6659",
  ]);
});

Deno.test("a position is known by an order of moves that nobody played", () => {
  assert.deepEqual(rowsOf(masters, after("a4 h5 Ra3 Rh6 Rh3")), []);
  const rows = rowsOf(masters, after("e3 e6 e4 e5"));
  assert.deepEqual(rows, rowsOf(masters, after("e4 e5")));
  assert.match(rows[0], /^Nf3 /);
});

Deno.test("the moves of well-trodden positions are legal, in order, and add up", () => {
  const positions = new Map([["", Position.initial()]]);
  for (const position of positions.values()) {
    const rows = masters.moves(position);
    rows.forEach(({ move, weight, games, white, draws, black }, index) => {
      assert(games > 0 && games <= (rows[index - 1]?.games ?? Infinity));
      assert.deepEqual([weight, white + draws + black], [games, games]);
      const next = position.play(move);
      if (games >= 50) positions.set(next.key, next);
    });
  }
  assert(positions.size > 1000);
  assert([...positions.values()].some(({ fullmoves }) => fullmoves >= 13));
});

Deno.test("columns survive packing", () => {
  const columns = { sizes: [1], moves: [127, 128, 16_384], opens: [], results: [0, 2 ** 31] };
  const unpacked = Object.entries(unpackColumns(packColumns(columns)));
  assert.deepEqual(Object.fromEntries(unpacked.map(([name, all]) => [name, [...all]])), columns);
});
