// The position that a game's tags tell it to start from.

import { ChessError } from "../core/error.ts";
import { INITIAL_FEN, parseFen } from "../rules/fen.ts";
import { Position } from "../rules/position.ts";
import { isStandardCastling, type Setup } from "../rules/setup.ts";
import { castlingFault, enPassantFault } from "../rules/validate.ts";

const STANDARD =
  /^(?:|standard|chess|standardchess|normal|regular|classical|orthodox|fromposition|odds|oddschess)$/;
const CHESS960 =
  /^(?:(?:chess|live)*960|d?frc|(?:double)?fischerr?andom(?:chess)?|freestyle(?:chess)?|wildfr)$/;

export function variantOf(tag: string | undefined): "standard" | "chess960" | undefined {
  const name = (tag ?? "").toLowerCase().replace(/[\s\p{P}]/gu, "");
  return STANDARD.test(name) ? "standard" : CHESS960.test(name) ? "chess960" : undefined;
}

/** Some programs write a FEN tag for every game, and leave it empty for the usual start. */
export function isBlankFen(tag: string | undefined): boolean {
  return /^[\s?-]*$/.test(tag ?? "");
}

/** Board editors leave `KQkq` and old en passant squares standing whatever the position. */
function withoutStaleRights(setup: Setup, warn: (fault: string) => void): Setup {
  const castling = setup.castling.map((rook) => castlingFault(setup, rook)).find(Boolean);
  const enPassant = enPassantFault(setup);
  if (castling) warn(castling);
  if (enPassant) warn(enPassant);
  const stands = (rook: Setup["castling"][number]): boolean =>
    !castlingFault(setup, rook) && (setup.chess960 || isStandardCastling(setup.pieces, rook));
  return {
    ...setup,
    castling: castling ? setup.castling.filter(stands) : setup.castling,
    enPassant: enPassant ? undefined : setup.enPassant,
  };
}

/** Throws a `ChessError` for another variant, or a FEN that cannot be used. */
export function startOf(
  fen: string | undefined,
  variant: string | undefined,
  warn: (warning: ChessError) => void,
): Position {
  if (fen === undefined && variant === undefined) return Position.initial();
  const rules = variantOf(variant);
  if (!rules) {
    throw new ChessError("unsupported-variant", `the variant ${variant} is not supported`);
  }
  const given = isBlankFen(fen) ? undefined : fen;
  if (!given && rules === "standard") return Position.initial();

  const setup = parseFen(given ?? INITIAL_FEN);
  const ignore = (fault: string) =>
    warn(new ChessError("illegal-setup", `ignored in the FEN: ${fault}`));
  return Position.fromSetup(
    withoutStaleRights(rules === "chess960" ? { ...setup, chess960: true } : setup, ignore),
  );
}
