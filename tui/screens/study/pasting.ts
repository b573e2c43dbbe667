// What a paste does: moves and the rows of reports are played, and a FEN or PGN becomes a chapter.

import { attempt, ChessError } from "../../../lib/core/error.ts";
import { counted } from "../../../lib/core/format.ts";
import { Game } from "../../../lib/game/game.ts";
import { looksLikeFen } from "../../../lib/rules/fen.ts";
import type { Language } from "../../../lib/rules/languages.ts";
import { formatMoveNumber } from "../../../lib/rules/notation.ts";
import { positionPly } from "../../../lib/rules/position.ts";
import { parseTypedMoves } from "../../../lib/rules/typed_moves.ts";
import { lastMoveText } from "../../widgets/game_text.ts";
import { notice, problem, withEffects } from "../screen.ts";
import { moveLanguage } from "../settings.ts";
import { parsePastedMoves, readPasteTask } from "../shared/paste.ts";
import { savedChapter, unsavedChapter } from "./chapter.ts";
import { addChapters } from "./chapters.ts";
import { findQuotedLines, type QuotedLine } from "./report_rows.ts";
import { currentGame, type StudyChange } from "./state.ts";
import { editGame } from "./step.ts";

function addPastedGames(games: readonly Game[]): StudyChange {
  const [first] = games;
  const isPosition = first.root.children.length === 0 && Object.keys(first.tags).length === 0;
  if (isPosition && games.length === 1) return addChapters([savedChapter(first)]);
  const chapters = games.map((game) => unsavedChapter(game.goTo(0)));
  return addChapters(chapters, notice(`Added ${counted(games.length, "game")}. Ctrl-U undoes it.`));
}

/**
 * Plays each line from where its first number stands on the way to the current move.
 *
 * @throws {ChessError} if a move is illegal, or that number is not on the way
 */
function graftLines(game: Game, lines: readonly QuotedLine[], language: Language): Game {
  const firstPly = positionPly(game.start);
  const [{ ply = firstPly + game.ply }] = lines;
  if (ply < firstPly || ply > firstPly + game.ply) {
    const message = `these moves begin at ${formatMoveNumber(ply)} so go to that position first`;
    throw new ChessError("invalid-move", message);
  }
  return lines.reduce((before, { moves }) => {
    const fork = before.goTo(ply - firstPly);
    return fork.graft(parseTypedMoves(fork.position, moves.join(" "), language));
  }, game);
}

export function pasteText(text: string): StudyChange {
  return (state, context) => {
    const game = currentGame(state);
    const language = moveLanguage(context.settings);
    const lines = looksLikeFen(text) ? [] : findQuotedLines(text, language);
    const graft = (onto: Game) => attempt(() => graftLines(onto, lines, language));
    const grafted = lines.length > 0 ? graft(game) : undefined;
    const plain = parsePastedMoves(text, game.position, context);

    function chooseChange(): StudyChange {
      // The first move's number may have no dot, so a row must not outrank more moves than it has.
      if (grafted instanceof Game && lines[0].moves.length >= (plain?.length ?? 0)) {
        const told = plain ? [] : [notice(`Played the moves up to ${lastMoveText(grafted)}.`)];
        return editGame(() => grafted, ...told);
      }
      // A book's numbers need not be the chapter's.
      if (plain) return editGame((game) => game.graft(plain));
      if (!(grafted instanceof ChessError)) return withEffects(readPasteTask(text, addPastedGames));
      // The chapter may start from another position than the line does.
      const apart = lines[0].ply === 0 && graft(Game.start());
      if (apart instanceof Game) return addChapters([unsavedChapter(apart)]);
      // The reader of PGN also knows other languages' letters, and says what it cannot read.
      if (/^\s*1\./.test(text)) return withEffects(readPasteTask(text, addPastedGames));
      return withEffects(problem(`Nothing was pasted: ${grafted.message}.`));
    }
    return chooseChange()(state, context);
  };
}
