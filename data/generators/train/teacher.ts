// Stockfish as the source of labels. Its searches here last a tenth of a millisecond, so they are
// sent a batch at a time: `UciEngine`, which waits for each answer, would be five times slower.

import { EngineProcess } from "../../../lib/host/engines/process.ts";
import { moveToUci } from "../../../lib/rules/notation.ts";
import type { Move, Position } from "../../../mod.ts";

export interface Question {
  readonly position: Position;
  readonly moves: readonly Move[];
}

/** Where a move leads once the captures have run out, and the score for the side to move there. */
export interface LineEnd {
  readonly position: Position;
  readonly cp: number;
}

const SCORED_LINE = / score cp (-?\d+) .* pv (.+)$/;
/** No question has more moves than this. */
export const MAX_QUESTION_MOVES = 5;

/** The network sees no castling rights and no fifty-move count, so the teacher is told of none. */
function formatQuestion({ position, moves }: Question): string {
  const [pieces, turn] = position.toFen().split(" ");
  return `position fen ${pieces} ${turn} - - 0 1\n` +
    `go depth 1 searchmoves ${moves.map(moveToUci).join(" ")}`;
}

function playToEnd(start: Position, cp: number, moves: readonly string[]): LineEnd {
  const position = moves.reduce((position, move) => position.play(move), start);
  return { position, cp: moves.length % 2 === 0 ? cp : -cp };
}

export class Teacher {
  readonly #process: EngineProcess;
  readonly #lines: AsyncIterator<string>;

  private constructor(process: EngineProcess) {
    this.#process = process;
    this.#lines = process.lines[Symbol.asyncIterator]();
    process.send(`setoption name MultiPV value ${MAX_QUESTION_MOVES}\nsetoption name Hash value 1`);
  }

  static async start(): Promise<Teacher> {
    return new Teacher(await EngineProcess.start(["stockfish"]));
  }

  /** Returns the ends of each question's lines, the best first. A line that mates is left out. */
  async ask(questions: readonly Question[]): Promise<LineEnd[][]> {
    this.#process.send(["ucinewgame", ...questions.map(formatQuestion)].join("\n"));
    // An engine's process does not keep the program running, but a timer does.
    const keepAlive = setInterval(() => {}, 60_000);
    const answers: LineEnd[][] = [];
    for (const { position } of questions) answers.push(await this.#readAnswer(position));
    clearInterval(keepAlive);
    return answers;
  }

  async close(): Promise<void> {
    await this.#process.close();
  }

  async #readAnswer(position: Position): Promise<LineEnd[]> {
    const ends: LineEnd[] = [];
    while (true) {
      const { value: line, done } = await this.#lines.next();
      if (done) throw new Error("Stockfish has stopped");
      if (line.startsWith("bestmove")) return ends;
      const [, cp, moves] = SCORED_LINE.exec(line) ?? [];
      if (moves) ends.push(playToEnd(position, Number(cp), moves.split(" ")));
    }
  }
}
