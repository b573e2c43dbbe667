import type { Command } from "@commander-js/extra-typings";
import { openChosenBook } from "../../../lib/app/book_choice.ts";
import type { BookSource } from "../../../lib/app/books.ts";
import { gatherLikeliestReplies } from "../../../lib/app/books/replies.ts";
import { loadOpenings } from "../../../lib/app/openings.ts";
import {
  joinByColor,
  type NamedRepertoire,
  requireRepertoires,
} from "../../../lib/app/repertoires/resolve.ts";
import type { FaultTracker } from "../../../lib/core/fault.ts";
import { counted } from "../../../lib/core/format.ts";
import type { Openings } from "../../../lib/openings/openings.ts";
import { type Coverage, findGaps, type Gap, MAX_RARITY } from "../../../lib/repertoire/gaps.ts";
import { formatContinuation, formatRoute } from "../../../lib/repertoire/occurrences.ts";
import { Position } from "../../../lib/rules/position.ts";
import { printLines } from "../../terminal/page.ts";
import type { Line } from "../../terminal/style.ts";
import { ESTIMATE_NOTE, formatShare } from "../../widgets/explorer.ts";
import { bold, dim, hangingLines, repertoireHeading } from "../../widgets/reports/repertoire.ts";
import {
  BOOK_OPTION,
  REMEMBER_BOOK_OPTION,
  rememberBookIfAsked,
  toSourceOptions,
} from "../shared/books.ts";
import { printJsonWithFens } from "../shared/json.ts";
import { ENCODING_OPTION, integerParser, JSON_OPTION, OPENINGS_OPTION } from "../shared/options.ts";
import { OWNER_OPTION, REPERTOIRES_ARGUMENT } from "./choice.ts";

const SHOWN_GAPS = 15;
/** Moves that fewer games reach than this are not worth a column. */
const LEAST_SHOWN_SHARE = 0.005;
const MOST_SHOWN_MOVES = 12;

export function defineGaps(repertoire: Command, faults: FaultTracker): void {
  repertoire.command("gaps")
    .description("list the likeliest replies that have no answer")
    .argument(...REPERTOIRES_ARGUMENT)
    .addOption(OWNER_OPTION)
    .option(...BOOK_OPTION)
    .option(...REMEMBER_BOOK_OPTION)
    .option(
      "--depth <plies>",
      "want an answer to every reply this deep, even where a line ends",
      integerParser(1, 1000),
    )
    .option(
      "--rarity <games>",
      "want an answer to every reply that one game in so many meets, and to no rarer one",
      integerParser(1, MAX_RARITY),
    )
    .option(
      "--limit <count>",
      `how many gaps to list (default: ${SHOWN_GAPS}; in JSON, all)`,
      integerParser(0),
    )
    .option(...OPENINGS_OPTION)
    .option(...JSON_OPTION)
    .option(...ENCODING_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(async (names, { color, book, depth, rarity, limit, json, ...options }) => {
      const openings = await loadOpenings(options.openings, options, faults.onFault);
      const pages: Line[][] = [];
      const chosen = joinByColor(
        await requireRepertoires(names, { ...options, color }, faults.onFault),
      );
      await rememberBookIfAsked({ ...options, book });
      using source = await openChosenBook(book, faults.onFault, toSourceOptions(options));
      for (const named of chosen) {
        const { name, repertoire } = named;
        const replies = await gatherLikeliestReplies(source, repertoire, { depth, rarity });
        if (replies.isPartial) faults.warn(describeLimit(source));
        const found = findGaps(repertoire, replies, { depth, rarity });
        if (found.length === 0) {
          faults.error(`${book ?? source.name} has no replies to the first moves of ${name}`);
        }
        for (const coverage of found) {
          const gaps = coverage.gaps.slice(0, limit);
          if (json) {
            printJsonWithFens({
              repertoire: name,
              color: repertoire.color,
              book: source.name,
              unit: source.unit,
              ...coverage,
              gaps,
            });
          } else pages.push(coverageLines(named, source, coverage, limit ?? SHOWN_GAPS, openings));
        }
      }
      printLines(pages.flatMap((page) => [[], ...page]).slice(1));
    });
}

const EXAMPLES = `
Examples:
  tabiya repertoire gaps
  tabiya repertoire gaps --book club:1500 --remember-book
  tabiya repertoire gaps najdorf.pgn --color black --book club.bin --depth 12`;

const percent = (share: number, isEstimate?: boolean): string => formatShare(share, isEstimate, 1);

function describeLimit({ name, oracle }: BookSource): string {
  const { kind, limit } = oracle!;
  const rest = "elsewhere the opponent follows your lines, so gaps are missing";
  if (kind === "model") return `only the ${limit} likeliest positions were estimated; ${rest}`;
  return limit === 0
    ? `only positions that were fetched before are used; ${rest}. --book ${name} fetches more`
    : `${limit} more positions were fetched; ${rest}. Run this again for more`;
}

function gapLines(
  { position, route, reply, share, wayBack, isEstimate }: Gap,
  openings: Openings,
): Line[] {
  const replied = { ...route, moves: [...route.moves, reply] };
  const words = formatRoute(replied).split(" ");
  const notes = [
    openings.at(position.play(reply))?.name,
    wayBack && `${formatContinuation(replied, wayBack)} leads back in`,
  ].filter(Boolean);
  return hangingLines(
    `${percent(share, isEstimate).padStart(7)}  `,
    words.slice(0, -1).join(" "),
    bold(reply),
    dim(notes.length > 0 ? `(${notes.join("; ")})` : ""),
  );
}

function preparedLines({ prepared, estimatedFrom = Infinity }: Coverage): Line[] {
  const shares = prepared.filter((share) => share >= LEAST_SHOWN_SHARE).slice(0, MOST_SHOWN_MOVES);
  const row = (cells: string[]): string => cells.map((cell) => cell.padStart(5)).join("");
  return [
    [dim(`Your move${row(shares.map((_, index) => `${index + 1}`))}`)],
    [dim("Prepared "), {
      text: row(shares.map((share, index) => formatShare(share, index >= estimatedFrom))),
    }],
  ];
}

function coverageLines(
  named: NamedRepertoire,
  { description, unit }: BookSource,
  coverage: Coverage,
  limit: number,
  openings: Openings,
): Line[] {
  const { start, covered, gaps, isEstimate, estimatedFrom } = coverage;
  const rest = gaps.slice(limit);
  const restShare = percent(
    rest.reduce((sum, { share }) => sum + share, 0),
    rest.some((gap) => gap.isEstimate),
  ).padStart(7);
  const [whole, meet] = unit === "games"
    ? ["games are", "meet"]
    : ["the book's weight is", "meets"];
  const leaks = gaps.length > 0 ? `, and the rest ${meet} ${counted(gaps.length, "gap")}.` : ".";
  return [
    repertoireHeading(named),
    ...hangingLines("", dim(description)),
    ...start.key === Position.initial().key ? [] : [[dim(`From ${start.toFen()}`)]],
    ...hangingLines("", bold(percent(covered, isEstimate)), `of ${whole} covered${leaks}`),
    [],
    ...preparedLines(coverage),
    ...gaps.length > 0 ? [[]] : [],
    ...gaps.slice(0, limit).flatMap((gap) => gapLines(gap, openings)),
    ...rest.length > 0
      ? [[dim(`${restShare}  ${counted(rest.length, "other")}; --limit lists more`)]]
      : [],
    ...isEstimate || estimatedFrom !== undefined ? [[], [dim(ESTIMATE_NOTE)]] : [],
  ];
}
