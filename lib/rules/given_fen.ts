// A FEN as a person or another program gives it: in a tag, after a flag or in a paste. Board editors
// leave `KQkq` and old en passant squares standing whatever the position, so these are not trusted.

import type { Color, Role, Square } from "../core/types.ts";
import { reserveBoard } from "../kernel/memory.ts";
import { loadCleanFen } from "./clean_fen.ts";
import { parseFen } from "./fen.ts";
import { COLORS, FILES } from "./names.ts";
import { boardToPosition, Position } from "./position.ts";
import {
  castlingFault,
  castlingSide,
  dropStaleRights,
  findPieces,
  homeRank,
  isStandardCastling,
  type Setup,
} from "./setup.ts";

const board = reserveBoard();

/** The files of a side's king, and of the rooks that it may castle with. */
function castlingFiles({ pieces, castling }: Setup, color: Color): [king: string, ...string[]] {
  const rooks = castling.filter((rook) => castlingSide(rook) === color);
  return [findPieces(pieces, { color, role: "king" })[0][0], ...rooks.map(([file]) => file)];
}

/** Whether both sides may castle, and their kings and rooks could have started face to face. */
function hasMirroredRights(setup: Setup): boolean {
  const [[king, ...rooks], [otherKing, ...others]] = COLORS.map((color) =>
    castlingFiles(setup, color)
  );
  return king === otherKing && rooks.length > 0 && others.length > 0 &&
    rooks.every((rook) => others.every((other) => rook === other || rook > king !== other > king));
}

/** Whether a side's home rank is still full, or its pawns shut in a bishop on an unusual file. */
function hasShuffledHomeRank({ pieces }: Setup, color: Color): boolean {
  const roleAt = (file: string, rank: string) => {
    const piece = pieces[file + rank as Square];
    return piece?.color === color ? piece.role : undefined;
  };
  const [home, pawns] = [homeRank(color), color === "white" ? "2" : "7"];
  const isShutIn = (index: number): boolean =>
    [FILES[index - 1], FILES[index + 1]].every((file) => !file || roleAt(file, pawns) === "pawn");
  return [...FILES].every((file) => roleAt(file, home)) ||
    [...FILES].some((file, index) =>
      roleAt(file, home) === "bishop" && !"cf".includes(file) && isShutIn(index)
    );
}

const STANDARD_FILES: Readonly<Partial<Record<Role, string>>> = {
  queen: "d",
  bishop: "cf",
  knight: "bg",
};

/** Whether a queen, bishop or knight is on its home rank, where standard chess does not start it. */
function hasPieceOffItsFile({ pieces }: Setup): boolean {
  return Object.entries(pieces).some(([[file, rank], { color, role }]) =>
    rank === homeRank(color) && STANDARD_FILES[role]?.includes(file) === false
  );
}

/** X-FEN spells Chess960's rights as `KQkq` too, so only the position tells them from stale ones. */
function looksLikeChess960(setup: Setup): boolean {
  const { castling, pieces } = setup;
  if (castling.every((rook) => isStandardCastling(pieces, rook))) return false;
  if (castling.some((rook) => castlingFault(setup, rook))) return false;
  const hasKings = COLORS.every((color) => findPieces(pieces, { color, role: "king" }).length > 0);
  // An editor leaves all four rights standing, so fewer were kept by something that counts them.
  const isCounted = castling.length < 4 && hasPieceOffItsFile(setup);
  return hasKings &&
    (isCounted || hasMirroredRights(setup) ||
      COLORS.some((color) => hasShuffledHomeRank(setup, color)));
}

/**
 * Reads a FEN, and drops the rights that its position rules out. Rights that name files always mean
 * Chess960. Otherwise `chess960` decides or, if it is undefined, the position does.
 *
 * @throws {ChessError} `invalid-fen` or `illegal-setup`
 */
export function readGivenFen(
  fen: string,
  warn: (message: string) => void,
  chess960?: boolean,
): Position {
  const rights = loadCleanFen(board, fen);
  if (rights?.isStandard) return boardToPosition(board, rights.namesFiles || (chess960 ?? false));
  const setup = parseFen(fen);
  const rules = { chess960: setup.chess960 ?? chess960 ?? looksLikeChess960(setup) };
  return Position.fromSetup(
    dropStaleRights({ ...setup, ...rules }, (fault) => warn(`ignored in the FEN: ${fault}`)),
  );
}
