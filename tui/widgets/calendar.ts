// A calendar of drilling: a column for each week, with what was answered up to today, and what falls
// due after it.

import { addDays, type Day } from "../../lib/drill/schedule.ts";
import { DIM, type Line, type Span } from "../terminal/style.ts";

export interface Calendar {
  readonly today: Day;
  readonly answers: ReadonlyMap<Day, number>;
  /** The days after today, as far as they are known. */
  readonly due: ReadonlyMap<Day, number>;
}

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"];
const [LABEL_WIDTH, CELL_WIDTH] = [5, 2];
const [WEEKS_AHEAD, MAX_WEEKS] = [3, 53];

/** The two have signs of their own, so that they differ without colour too. */
const LOOKS = {
  answers: { signs: "░▒▓█", style: { fg: "green" } },
  due: { signs: "○●", style: { fg: "cyan" } },
} as const;

/** A day's sign says how it compares with the fullest day of its kind that is shown. */
function makePainter(
  calendar: Calendar,
  kind: keyof typeof LOOKS,
  days: readonly Day[],
): (day: Day) => Span {
  const { signs, style } = LOOKS[kind];
  const most = Math.max(...days.map((day) => calendar[kind].get(day) ?? 0));
  return (day) => {
    const count = calendar[kind].get(day);
    if (!count) return { text: "·", style: DIM };
    return { text: signs[Math.ceil(signs.length * count / most) - 1], style };
  };
}

/** Names each month above the first week that begins in it. */
function monthLine(mondays: readonly Day[]): Line {
  let text = "";
  mondays.forEach((monday, week) => {
    const date = new Date(monday);
    if (date.getUTCDate() > WEEKDAYS.length || week === mondays.length - 1) return;
    text = text.padEnd(LABEL_WIDTH + CELL_WIDTH * week) + MONTHS[date.getUTCMonth()];
  });
  return [{ text, style: DIM }];
}

/** Draws the months, the seven days and a key, with as many weeks as fit. */
export function calendarLines(calendar: Calendar, width: number): Line[] {
  const { today } = calendar;
  const weeks = Math.min(MAX_WEEKS, Math.floor((width - LABEL_WIDTH) / CELL_WIDTH));
  const lastMonday = addDays(today, 7 * WEEKS_AHEAD - (new Date(today).getUTCDay() + 6) % 7);
  const mondays = Array.from(
    { length: weeks },
    (_, week) => addDays(lastMonday, 7 * (week + 1 - weeks)),
  );
  const rows = WEEKDAYS.map((_, weekday) => mondays.map((monday) => addDays(monday, weekday)));
  const [past, future] = (["answers", "due"] as const).map((kind) =>
    makePainter(calendar, kind, rows.flat())
  );
  const drawDay = (day: Day): Span[] => [
    day > today ? future(day) : past(day),
    { text: day === today ? "◀" : " ", style: { bold: true } },
  ];
  const key = Object.entries(LOOKS).flatMap(([kind, { signs, style }]) => [
    { text: signs, style },
    { text: ` ${kind}  `, style: DIM },
  ]);
  return [
    monthLine(mondays),
    ...rows.map((
      days,
      weekday,
    ) => [{ text: ` ${WEEKDAYS[weekday]} `, style: DIM }, ...days.flatMap(drawDay)]),
    [{ text: " ".repeat(LABEL_WIDTH) }, ...key, { text: "◀ today", style: DIM }],
  ];
}
