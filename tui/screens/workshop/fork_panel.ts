// The panel of a position: what is wrong there, the candidates side by side, and what comes next.

import { counted, formatPercent, withCommas } from "../../../lib/core/format.ts";
import type { Candidate, CandidateLine, MoveRecord } from "../../../lib/repertoire/candidates.ts";
import {
  formatContinuation,
  formatRoute,
  gameToRoute,
} from "../../../lib/repertoire/occurrences.ts";
import { workId } from "../../../lib/repertoire/work.ts";
import { formatScore, markSlip, seenBy } from "../../../lib/review/scoring.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { fillHeight } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line, type Span } from "../../terminal/style.ts";
import { MARK_STYLES } from "../../widgets/marks.ts";
import { proseLines } from "../../widgets/prose.ts";
import type { Settings } from "../settings.ts";
import { panelHeading } from "../shared/panel.ts";
import { workLine } from "./list_panel.ts";
import { currentWork, type Fork, type WorkshopState } from "./state.ts";
import { describeWork, formatFrequency, formatLineEnd, rowLine, WORK_LABELS } from "./text.ts";

const STANDINGS: Readonly<Record<NonNullable<Candidate["standing"]>, Span>> = {
  prepared: { text: "✓ prepared", style: { fg: "green" } },
  avoided: { text: "✗ avoided", style: { fg: "red" } },
  transposes: { text: "⇄ transposes", style: { fg: "green" } },
};

const WIDTHS = { move: 6, engine: 6, crowd: 12, games: 6 };
/** From these widths on, the user's score and the standing's word have room. */
const ROOM_FOR = { ownScore: 52, standing: 64 };
/** The rows that are kept for the selected candidate's notes. */
const NOTE_ROWS = 3;
const MAX_NEXT_ROWS = 8;
/** The score of fewer games is luck, and would be read as evidence. */
const LEAST_SCORED_GAMES = 5;

const findLine = ({ lines }: Fork, { san }: Candidate): CandidateLine | undefined =>
  lines.find(({ sans }) => sans[0] === san);

function recordCell(record: MoveRecord | undefined, count: (record: MoveRecord) => string): string {
  const isScored = record?.score !== undefined && record.games! >= LEAST_SCORED_GAMES;
  const score = isScored ? formatPercent(record.score!) : "";
  return (record ? count(record) : "·").padStart(WIDTHS.games) +
    score.padStart(WIDTHS.crowd - WIDTHS.games);
}

function candidateLine(fork: Fork, candidate: Candidate, width: number): Line {
  const { san, records: { club, masters, own }, standing } = candidate;
  const { turn } = fork.item.line.position;
  const score = findLine(fork, candidate)?.score;
  const mark = score && markSlip(fork.lines[0].score, score);
  const style = mark && MARK_STYLES[mark];
  const share = ({ share }: MoveRecord): string => share < 0.01 ? "<1%" : formatPercent(share);
  const owns = recordCell(own, ({ games }) => withCommas(games!));
  const marked = (san + (mark ?? "")).padEnd(WIDTHS.move);
  const scored = score ? formatScore(seenBy(turn, score)) : "…";
  const note = standing && STANDINGS[standing];
  return [
    { text: marked, style: { ...style, ...BOLD } },
    { text: ` ${scored}`.padStart(WIDTHS.move + WIDTHS.engine - marked.length), style },
    { text: recordCell(club, share) + recordCell(masters, share) },
    { text: width >= ROOM_FOR.ownScore ? owns : owns.slice(0, WIDTHS.games) },
    ...note
      ? [{ ...note, text: width >= ROOM_FOR.standing ? `  ${note.text}` : ` ${note.text[0]}` }]
      : [],
  ];
}

function titleLines(hasOwnScore: boolean): Line[] {
  const { move, engine, crowd, games } = WIDTHS;
  const lead = " ".repeat(2 + move + engine);
  const crowds = ["Your level", "Masters"].map((title) => title.padStart(crowd)).join("");
  const own = hasOwnScore ? "Your games".padStart(crowd) : "You".padStart(games);
  const columns = `  ${"Move".padEnd(move)}Engine${"  pick score".repeat(2)} games`;
  return [
    [{ text: lead + crowds + own, style: DIM }],
    [{ text: columns + (hasOwnScore ? " score" : ""), style: DIM }],
  ];
}

/** Gives the engine's line for the selected move, and what the table has no room for. */
function noteLines(fork: Fork, width: number): Line[] {
  const candidate = fork.candidates[fork.selected];
  if (!candidate) return proseLines("No games are known here. The engine is thinking.", width, DIM);
  const { line } = fork.item;
  const { joins, records: { club, masters } } = candidate;
  const sans = findLine(fork, candidate)?.sans ?? [];
  const counts = [
    club && `${counted(club.games!, "game")} at your level`,
    masters && counted(masters.games!, "master game"),
  ].filter(Boolean).join(", ");
  return [
    ...joins
      ? proseLines(`It joins your ${formatRoute(gameToRoute(joins))}.`, width, { fg: "green" })
      : [],
    ...proseLines(formatContinuation(gameToRoute(line), ...sans), width),
    ...proseLines(counts, width, DIM),
  ];
}

export function forkPanel(state: WorkshopState, settings: Settings, area: Viewport): Line[] {
  const { columns, rows } = area;
  const fork = state.fork!;
  const { item, candidates, selected } = fork;
  const opening = state.workshop!.sources.openings.identify(item.line)?.name ?? "";
  const head = [
    panelHeading(WORK_LABELS[item.kind][0], columns, formatFrequency(item)),
    ...proseLines(formatLineEnd(item.line, 2 * columns - 12), columns, BOLD),
    ...opening ? [[{ text: ` ${opening}`, style: DIM }]] : [],
    ...proseLines(describeWork(item), columns).slice(0, Math.floor(rows / 5)),
    [],
    ...titleLines(columns >= ROOM_FOR.ownScore),
  ];
  const height = Math.max(2, rows - head.length - NOTE_ROWS);
  const top = selected - selected % height;
  const table = candidates.slice(top, top + height).map((candidate, row) =>
    rowLine(candidateLine(fork, candidate, columns), top + row, selected, columns)
  );
  const lines = [...head, ...table, [], ...noteLines(fork, columns)];

  // What comes next stands at the foot, so that it stays put as the notes change.
  const room = Math.min(MAX_NEXT_ROWS, rows - head.length - table.length - NOTE_ROWS - 4);
  const next = currentWork(state, settings)
    .filter((other) => ![workId(item), ...state.skipped].includes(workId(other)));
  if (room < 2 || next.length === 0) return lines;
  const foot = [
    panelHeading("Next", columns, counted(next.length, "position")),
    ...next.slice(0, room).map((other) => [{ text: "  " }, ...workLine(other, columns)]),
  ];
  return [...fillHeight(lines, rows - foot.length), ...foot];
}
