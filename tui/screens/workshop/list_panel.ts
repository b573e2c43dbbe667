// The panel of the list: the repertoires and the selected one's work, or the ways to start one.

import type { OpenRepertoire } from "../../../lib/app/repertoires/workshop/files.ts";
import { readCoverage, type Shelf } from "../../../lib/app/repertoires/workshop/shelf.ts";
import { counted, withCommas } from "../../../lib/core/format.ts";
import { sideName } from "../../../lib/core/types.ts";
import type { WorkItem } from "../../../lib/repertoire/work.ts";
import type { Viewport } from "../../terminal/frame.ts";
import { fillHeight, padLine, textWidth, withTarget } from "../../terminal/layout.ts";
import { BOLD, DIM, type Line } from "../../terminal/style.ts";
import { progressBar } from "../../widgets/bars.ts";
import { formatShare } from "../../widgets/explorer.ts";
import { proseLines } from "../../widgets/prose.ts";
import type { Settings } from "../settings.ts";
import { listLines } from "../shared/list.ts";
import { panelHeading } from "../shared/panel.ts";
import { listOffers } from "./offers.ts";
import { currentRepertoire, currentWork, selectedIndex, type WorkshopState } from "./state.ts";
import {
  describeWork,
  formatLineEnd,
  REPERTOIRES_PANE,
  rowLine,
  ROWS_PANE,
  WORK_LABELS,
} from "./text.ts";

const WIDTHS = { mark: 2, color: 7, share: 7, learned: 9, due: 5, label: 11, bar: 24 };
const SENTENCE_ROWS = 3;
/** The repertoires take at most this share of the panel's rows. */
const REPERTOIRES_SHARE = 1 / 4;

/** Draws a bar of that width, and the figure beside it. */
export function coverageLine(shelf: Shelf, open: OpenRepertoire, width: number): Line {
  const survey = shelf.surveys[open.entry.color];
  const covered = readCoverage(shelf, open);
  const text = covered === undefined ? "–" : formatShare(covered, survey?.isEstimate, 1);
  return [...progressBar(covered ?? 0, width), { text: text.padStart(WIDTHS.share), style: BOLD }];
}

function repertoireLines(state: WorkshopState, { columns, rows }: Viewport): Line[] {
  const { shelf, learning } = state;
  const { repertoires } = shelf!;
  const { mark, color, share, learned, due } = WIDTHS;
  const room = columns - mark - color - share - learned - due;
  const longest = Math.max(...repertoires.map(({ entry }) => textWidth(entry.name)));
  const name = Math.min(longest + 1, room, Math.max(12, room - 12));
  const bar = Math.min(room - name, WIDTHS.bar);
  const figures = (a: string, b: string): string => a.padStart(learned) + b.padStart(due);

  const current = repertoires.indexOf(currentRepertoire(state)!);
  const lines = repertoires.map((open, item): Line => {
    const work = learning?.get(open.entry.name);
    const isCurrent = item === current;
    return withTarget([
      { text: isCurrent ? "● " : "  ", style: { fg: "cyan" } },
      ...padLine([{ text: open.entry.name, style: { bold: isCurrent }, isVerbatim: true }], name),
      { text: ` ${sideName(open.entry.color)} `, style: DIM },
      ...coverageLine(shelf!, open, bar),
      { text: learning ? figures(withCommas(work?.learned ?? 0), withCommas(work?.due ?? 0)) : "" },
    ], { pane: REPERTOIRES_PANE, item });
  });
  const height = Math.floor(rows * REPERTOIRES_SHARE);
  const top = current - current % height;
  const place = lines.length > height ? `  ${current + 1} of ${lines.length}` : "";
  const titles = place + "Covered".padStart(mark + name + color + bar + share - place.length);
  return [
    [{ text: titles + figures("Learned", "Due"), style: DIM }],
    ...fillHeight(lines.slice(top), Math.min(height, lines.length)),
  ];
}

/** Draws a row's share, its kind and the end of its line. */
export function workLine(item: WorkItem, width: number): Line {
  const [label, fg] = WORK_LABELS[item.kind];
  const share = item.share === 0 ? "rare" : formatShare(item.share, item.isEstimate, 1);
  const move = item.kind === "refuted" ? [item.flaw.move + item.flaw.mark] : [];
  const room = width - WIDTHS.mark - WIDTHS.share - WIDTHS.label - 1;
  return [
    { text: `${share} `.padStart(WIDTHS.share) },
    { text: ` ${label}`.padEnd(WIDTHS.label + 1), style: { fg } },
    { text: formatLineEnd(item.line, room, ...move) },
  ];
}

function explainNoWork(state: WorkshopState): string {
  const { error, entry: { color } } = currentRepertoire(state)!;
  const { surveys, rarity } = state.shelf!;
  if (error) return `This cannot be read: ${error}`;
  if (surveys[color]?.covered === undefined) {
    return `${
      state.workshop!.sources.replies.title
    } has no replies to its first moves, so no gap is known.`;
  }
  return `There is no work left, down to 1 game in ${withCommas(rarity)}. ` +
    "Ctrl-E drills your moves, and Ctrl-R takes the work on to rarer lines.";
}

export function listPanel(state: WorkshopState, settings: Settings, area: Viewport): Line[] {
  const { columns, rows } = area;
  const work = currentWork(state, settings);
  const checking = state.unchecked > 0 ? `engine: ${withCommas(state.unchecked)} to check, ` : "";
  const head = [
    ...repertoireLines(state, area),
    [],
    panelHeading("Work", columns, checking + counted(work.length, "position")),
  ];
  if (work.length === 0) return [...head, ...proseLines(explainNoWork(state), columns)];

  const selected = selectedIndex(state, work);
  const height = Math.max(1, rows - head.length - SENTENCE_ROWS - 1);
  const top = selected - selected % height;
  const shown = work.slice(top, top + height)
    .map((item, row) => rowLine(workLine(item, columns), top + row, selected, columns));
  return [
    ...head,
    ...fillHeight(shown, Math.min(height, work.length) + 1),
    ...proseLines(describeWork(work[selected]), columns),
  ];
}

export function offersPanel(state: WorkshopState, { columns }: Viewport): Line[] {
  const offers = listOffers(state);
  const list = { pane: ROWS_PANE, length: offers.length, selected: state.offer };
  return [
    panelHeading("Start a repertoire", columns),
    ...listLines({ ...list, rowAt: (index) => offers[index] }, columns, offers.length),
    [],
    ...proseLines(offers[state.offer].about, columns),
    [],
    ...proseLines(
      "If you have a file already, open it on the home screen, and remember it.",
      columns,
      DIM,
    ),
  ];
}
