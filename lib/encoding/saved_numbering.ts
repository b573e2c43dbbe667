// A numbering's checkpoints as JSON. This is a stored format: `docs/formats.md` describes it.

import { ChessError, quote } from "../core/error.ts";
import { Position } from "../rules/position.ts";

interface SavedNumbering {
  readonly root: Position;
  readonly depth: number;
  readonly sizes: readonly number[];
}

const FORMAT = "tabiya-numbering";
const VERSION = 1;

const sumOf = (sizes: readonly number[]): number => sizes.reduce((sum, size) => sum + size, 0);

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

export function invalidCheckpoints(reason: string): ChessError {
  return new ChessError("invalid-data", `invalid checkpoints: ${reason}`);
}

export function makeSaved({ root, depth, sizes }: SavedNumbering): string {
  const head = { format: FORMAT, version: VERSION, fen: root.toFen(), chess960: root.chess960 };
  return `${JSON.stringify({ ...head, depth, sum: sumOf(sizes), sizes })}\n`;
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch (error) {
    if (error instanceof SyntaxError) throw invalidCheckpoints("this is not JSON, or is cut short");
    throw error;
  }
}

export function parseSaved(text: string): SavedNumbering {
  const { format, version, fen, chess960, depth, sum, sizes } = fieldsOf(text);
  if (format !== FORMAT) throw invalidCheckpoints(`the format is not ${quote(FORMAT)}`);
  if (version !== VERSION) {
    throw invalidCheckpoints(
      `the version is ${JSON.stringify(version)}, and only ${VERSION} is known`,
    );
  }
  if (typeof fen !== "string" || typeof chess960 !== "boolean" || !isCount(depth)) {
    throw invalidCheckpoints("fen, chess960 or depth is missing, or of the wrong type");
  }
  if (!Array.isArray(sizes) || !sizes.every((size) => isCount(size) && size > 0)) {
    throw invalidCheckpoints("sizes must be a list of whole numbers, 1 or more");
  }
  if (sumOf(sizes) !== sum) throw invalidCheckpoints("the sizes do not add up to the sum");
  return { root: Position.fromFen(fen, { chess960 }), depth, sizes };
}
