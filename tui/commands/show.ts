import { type Command, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { readGameAt } from "../../lib/app/games.ts";
import { loadOpenings } from "../../lib/app/openings.ts";
import { refuseToReplaceInput, writeOutput } from "../../lib/app/outputs.ts";
import type { FaultTracker } from "../../lib/core/fault.ts";
import { clamp } from "../../lib/core/numbers.ts";
import type { Color } from "../../lib/core/types.ts";
import { makeSvg } from "../../lib/diagram/svg.ts";
import type { Game } from "../../lib/game/game.ts";
import { gameTitle } from "../../lib/game/tags.ts";
import type { OpeningMatch } from "../../lib/openings/openings.ts";
import { outcomeToResult } from "../../lib/rules/endings.ts";
import { printJson } from "../terminal/output.ts";
import { printLines, streamColorDepth, streamColumns } from "../terminal/page.ts";
import type { Line } from "../terminal/style.ts";
import { boardLines } from "../widgets/board.ts";
import { lastMoveText, statusText } from "../widgets/game_text.ts";
import { requirePly, toInput, toOptionalOutput } from "./shared/arguments.ts";
import { usageError } from "./shared/faults.ts";
import {
  ENCODING_OPTION,
  FEN_OPTION,
  FORCE_OPTION,
  GAME_ARGUMENT,
  GAME_OPTION,
  JSON_OPTION,
  OPENINGS_OPTION,
  PLY_OPTION,
} from "./shared/options.ts";

const TREE_WIDTH = { piped: 80, least: 30, most: 100 };

export function define(program: Command, { onFault }: FaultTracker): void {
  program.command("show")
    .description("print a board, or a game's tree of variations")
    .argument(...GAME_ARGUMENT)
    .option(...GAME_OPTION)
    .option(...PLY_OPTION)
    .option("--flip", "put Black at the bottom")
    .addOption(
      new Option("--tree", "print the moves, variations and comments")
        .conflicts(["ply", "flip", "json"]),
    )
    .addOption(
      new Option(
        "-o, --output <file>",
        "draw the board as SVG, in a .svg file or - for standard output",
      )
        .argParser(parseSvgPath).conflicts(["tree", "json"]),
    )
    .option(...FORCE_OPTION)
    .option("--no-coordinates", "leave the files and ranks out of the SVG")
    .option(...FEN_OPTION)
    .option(...OPENINGS_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (args, { game: number = 1, ply = -1, flip, tree, json, ...options }) => {
      const input = toInput(args, options);
      const { coordinates } = options;
      const output = toOptionalOutput(options.output, options.force);
      if (!coordinates && !output) throw usageError("--no-coordinates goes with -o");
      refuseToReplaceInput(output, [input]);
      const whole = await readGameAt(input, number, onFault);
      if (tree) return await printTree(whole);
      const game = requirePly(whole, ply);
      const orientation = flip ? "black" : "white";
      if (output) {
        const svg = makeSvg(game, { orientation, coordinates });
        return await writeOutput(output, [svg], { format: "svg", inputs: [input] });
      }
      const opening = (await loadOpenings(options.openings, options, onFault)).identify(game);
      if (json) printJson(summarizePosition(game, opening));
      else printBoard(game, opening, orientation);
    });
}

const EXAMPLES = `
Examples:
  tabiya show e4 e5 Nf3
  tabiya show sample:opera --ply 19
  tabiya show sample:opera -o board.svg
  tabiya show repertoire.pgn --game 3 --tree
  tabiya show --fen "8/8/8/4k3/8/8/4P3/4K3 w - - 0 1" --flip`;

/** Other endings are refused, so that `board.png` never holds SVG. */
function parseSvgPath(path: string): string {
  if (path === "-" || /\.svg$/i.test(path)) return path;
  throw new InvalidArgumentError("Diagrams are SVG: the name must end in .svg.");
}

function summarizePosition(game: Game, opening: OpeningMatch | undefined): Record<string, unknown> {
  const { position, outcome } = game;
  return {
    fen: position.toFen(),
    ply: game.ply,
    turn: position.turn,
    check: position.isCheck(),
    lastMove: game.node?.san ?? null,
    outcome: outcome ? { result: outcomeToResult(outcome), reason: outcome.reason } : null,
    opening: opening ?? null,
  };
}

function printUnderTitle(game: Game, lines: readonly Line[]): void {
  const title = gameTitle(game.tags);
  const heading: Line[] = title ? [[{ text: title, style: { bold: true } }], []] : [];
  printLines([...heading, ...lines]);
}

function printBoard(game: Game, opening: OpeningMatch | undefined, orientation: Color): void {
  const lastMove = lastMoveText(game);
  const facts = [
    lastMove ? `After ${lastMove}: ${statusText(game)}` : statusText(game),
    ...opening ? [`${opening.eco} ${opening.name}`] : [],
    game.position.toFen(),
  ];
  printUnderTitle(game, [
    ...boardLines(game.position, {
      orientation,
      lastMove: game.node?.move,
      depth: streamColorDepth(),
    }),
    [],
    ...facts.map((text) => [{ text }]),
  ]);
}

async function printTree(game: Game): Promise<void> {
  // Measuring text is slow to load, and a board needs none of it.
  const { treeLines } = await import("../widgets/tree.ts");
  const { lacksUnicode } = await import("../terminal/tty.ts");
  const columns = streamColumns() ?? TREE_WIDTH.piped;
  const width = clamp(columns, TREE_WIDTH.least, TREE_WIDTH.most);
  printUnderTitle(game, treeLines(game, width, lacksUnicode()));
}
