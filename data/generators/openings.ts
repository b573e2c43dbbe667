// Builds `openings.generated.ts`. `data/README.md` gives its sources.

import { DatabaseSync } from "node:sqlite";
import { readFile } from "../../lib/host/mod.ts";
import { Openings } from "../../lib/openings/mod.ts";
import { Position, readPgn } from "../../mod.ts";

interface EcoRow {
  readonly eco: string;
  readonly opening: string;
  readonly variation: string;
  readonly fen: string;
  /** 1 for a named position, 0 for one on the way to it. */
  readonly endline: number;
}

/** A stored position, and the moves from it to other stored positions. */
interface StoredPosition {
  readonly position: Position;
  readonly ply: number;
  readonly next: Map<string, { readonly to: StoredPosition; played: number }>;
}

const TARGET = new URL("../openings.generated.ts", import.meta.url);

function readRows(path: string): (EcoRow & { position: Position })[] {
  using database = new DatabaseSync(path, { readOnly: true });
  const rows = database.prepare("SELECT * FROM openings WHERE lang = 'en'")
    .all() as unknown as EcoRow[];
  return rows.map((row) => ({ ...row, position: Position.fromFen(row.fen) }));
}

/** The database holds positions and no moves, so find the shortest ways through them. */
function connectPositions(stored: ReadonlySet<string>): Map<string, StoredPosition> {
  const start = Position.initial();
  const stops = new Map<string, StoredPosition>([[start.key, {
    position: start,
    ply: 0,
    next: new Map(),
  }]]);
  for (const from of stops.values()) {
    for (const san of from.position.moves().map((move) => from.position.formatMove(move)).sort()) {
      const position = from.position.play(san);
      if (!stored.has(position.key)) continue;
      const to = stops.get(position.key) ?? { position, ply: from.ply + 1, next: new Map() };
      stops.set(position.key, to);
      if (to.ply === from.ply + 1) from.next.set(san, { to, played: 0 });
    }
  }
  return stops;
}

async function countPlays(start: StoredPosition, path: string): Promise<void> {
  for await (const record of readPgn(readFile(path))) {
    let stop = start;
    for (const { san } of record.tags.FEN ? [] : record.read().game.mainline()) {
      const step = stop.next.get(san);
      if (!step) break;
      step.played++;
      stop = step.to;
    }
  }
}

/** For each position, the order of moves that players are likeliest to reach it by. */
function usualOrders(
  stops: readonly StoredPosition[],
): Map<StoredPosition, { moves: string[]; chance: number }> {
  const best = new Map([[stops[0], { moves: [] as string[], chance: 1 }]]);
  for (const from of stops) {
    const total = [...from.next.values()].reduce((sum, { played }) => sum + played, 0);
    for (const [san, { to, played }] of from.next) {
      const { moves, chance: before } = best.get(from)!;
      const chance = before * (played + 0.1) / (total + 1);
      if (chance > (best.get(to)?.chance ?? 0)) best.set(to, { moves: [...moves, san], chance });
    }
  }
  return best;
}

const [database, games, ...lists] = Deno.args;
if (lists.length === 0) {
  console.error("usage: deno task build:openings ECO_DB GAMES_PGN LICHESS_TSV...");
  Deno.exit(2);
}

const rows = readRows(database);
const stops = connectPositions(new Set(rows.map((row) => row.position.key)));
await countPlays(stops.get(Position.initial().key)!, games);
const orders = usualOrders([...stops.values()]);

const publicDomain = Openings.fromTsv(...lists.map((path) => Deno.readTextFileSync(path)));
const named = rows.filter((row) => row.endline === 1);
const table = named.filter((row) => publicDomain.at(row.position)).map((row) => {
  const name = row.variation ? `${row.opening}: ${row.variation}` : row.opening;
  const stop = stops.get(row.position.key);
  if (!stop) throw new Error(`No stored positions lead to ${name}`);
  return `${row.eco}\t${name}\t${orders.get(stop)!.moves.join(" ")}\n`;
});

Deno.writeTextFileSync(
  TARGET,
  "// Built by `deno task build:openings`; README.md gives the sources. Do not edit.\n" +
    `export const OPENINGS_TSV: string = \`eco\tname\tpgn\n${table.sort().join("")}\`;\n`,
);
console.log(`Kept ${table.length} of ${named.length} named positions.`);
