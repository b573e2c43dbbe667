// The day on which a game was played, from its tags, however people and programs write a date.

import { ChessError, quote } from "../core/error.ts";
import type { Tags } from "../game/tags.ts";

/** A date as the number YYYYMMDD, in which an unknown month or day is 00. */
type Day = number;

const STANDARD = /^(\d{4})\.(\d\d|\?\?)\.(\d\d|\?\?)$/;
const TIME =
  /(?:T|\b)\d\d?[:h]\d\d(?::\d\d(?:\.\d+)?)?\s*(?:[ap]m\b)?(?:\s*[+-]\d\d:?\d\d)?|T\d+Z?$/i;
const ORDINAL_ENDING = /(?<=\d)(?:st|nd|rd|th|er)\b/g;
/** A year of two digits is the one from this year to 99 years later. */
const FIRST_SHORT_YEAR = 1940;

const ROMAN_MONTHS = "i ii iii iv v vi vii viii ix x xi xii".split(" ");
const MONTH_LANGUAGES = "en de de-AT fr es it pt nl sv da nb pl cs hu ro tr ru uk".split(" ");
let monthNames: readonly (readonly [name: string, month: number])[] | undefined;

/** Keeps the letters only, in lower case and without accents. */
function simplify(word: string): string {
  return word.normalize("NFD").replace(/\P{L}/gu, "").toLowerCase();
}

/** Some languages have one form of a month's name by itself, and another after a day. */
function listMonthNames(): [string, number][] {
  return MONTH_LANGUAGES.flatMap((language) =>
    [undefined, "numeric" as const].flatMap((day) => {
      const format = new Intl.DateTimeFormat(language, { day, month: "long", timeZone: "UTC" });
      return ROMAN_MONTHS.map((_, index): [string, number] => {
        const parts = format.formatToParts(Date.UTC(2000, index, 1));
        return [simplify(parts.find(({ type }) => type === "month")!.value), index + 1];
      });
    })
  );
}

/** Returns undefined unless the word is a month's numeral, or begins the names of just one month. */
function findMonth(word: string): number | undefined {
  const start = simplify(word);
  if (ROMAN_MONTHS.includes(start)) return ROMAN_MONTHS.indexOf(start) + 1;
  if (start.length < 3) return undefined;
  monthNames ??= listMonthNames();
  const months = monthNames.filter(([name]) => name.startsWith(start)).map(([, month]) => month);
  return new Set(months).size === 1 ? months[0] : undefined;
}

/** Returns no day when the parts make none, and otherwise one. */
function makeDay(year: string, month = "?", day = "?"): Day[] {
  const [y, m, d] = [year, month, day].map((part) => Number(part) || 0);
  if (!/^(?:[12]\d)?\d\d$/.test(year) || m > 12 || d > 31) return [];
  const fullYear = y < 100 ? FIRST_SHORT_YEAR + (y + 100 - FIRST_SHORT_YEAR % 100) % 100 : y;
  return [fullYear * 10_000 + m * 100 + (m && d)];
}

function readNumbers(numbers: readonly string[]): Day[] {
  const [a = "", b, c] = numbers;
  if (numbers.length > 3) return [];
  if (numbers.length === 1 && a.length === 8) {
    return [
      ...makeDay(a.slice(0, 4), a.slice(4, 6), a.slice(6)),
      ...readNumbers([a.slice(0, 2), a.slice(2, 4), a.slice(4)]),
    ];
  }
  if (a.length === 4) return Number(b) > 12 && Number(c) ? makeDay(a, c, b) : makeDay(a, b, c);
  if (c === undefined) return b?.length === 4 ? makeDay(b, a) : [];
  // Whoever knows only one of the day and the month knows the month.
  const dayLast = Number(a) ? makeDay(c, a, b) : [];
  const dayFirst = Number(b) || dayLast.length === 0 ? makeDay(c, b, a) : [];
  return [...dayFirst, ...dayLast, ...c.length === 4 ? [] : makeDay(a, b, c)];
}

function readNamedMonth(month: string, numbers: readonly string[]): Day[] {
  const [a = "", b] = numbers;
  if (b === undefined) return a.length === 4 ? makeDay(a, month) : [];
  if (numbers.length > 2) return [];
  return a.length === 4 ? makeDay(a, month, b) : makeDay(b, month, a);
}

/** Returns each day that a date may mean, the likeliest first: the day before the month. */
function readDate(date = ""): Day[] {
  const standard = STANDARD.exec(date);
  if (standard) return readNumbers(standard.slice(1));
  const text = date.replace(TIME, " ").replace(ORDINAL_ENDING, "");
  const numbers = text.match(/[\d?]+/g) ?? [];
  const words = text.match(/[\p{L}\p{M}]+/gu) ?? [];
  const month = numbers.length < 3 ? words.map(findMonth).findLast(Boolean) : undefined;
  if (month) return readNamedMonth(String(month), numbers);
  // The word may be a month in a language that is not known here.
  if (numbers.length === 2 && words.some(({ length }) => length > 2)) return [];
  return [...new Set(readNumbers(numbers))];
}

const knowsMonth = (day: Day): boolean => day % 10_000 > 0;
const dayToYear = (day: Day): number => Math.floor(day / 10_000);
const dayToMonth = (day: Day): number => Math.floor(day / 100) % 100;
/** Counts the days since 1970. */
export const dayToCount = (day: Day): number =>
  Date.UTC(dayToYear(day), dayToMonth(day) - 1, day % 100) / 86_400_000;

/** Fills in an unknown month or day with the first or the last. */
function completeDay(day: Day, unknown: "first" | "last"): Day {
  const [month, dayOfMonth] = unknown === "first" ? [1, 1] : [12, 31];
  return day + (knowsMonth(day) ? 0 : month * 100) + (day % 100 > 0 ? 0 : dayOfMonth);
}

/** The tags that stand in for `Date`, each with how many days after its own a game may be played. */
const OTHER_DATE_TAGS = [["UTCDate", 1], ["EventDate", 25]] as const;

/**
 * Returns each day on which a game may have been played, as YYYYMMDD, the likeliest first. The other
 * date tags settle what `Date` leaves open.
 */
function readKnownDays(tags: Tags): Day[] {
  let days = readDate(tags.Date);
  for (const [name, daysAfter] of OTHER_DATE_TAGS) {
    if (days.length === 1 && knowsMonth(days[0])) break;
    const hints = readDate(tags[name]);
    if (days.length === 0) days = hints;
    else if (hints.length !== 1) continue;
    else if (days.length === 1) days = dayToYear(days[0]) === dayToYear(hints[0]) ? hints : days;
    else {
      const near = days.filter((day) => {
        const gap = dayToCount(day) - dayToCount(hints[0]);
        return gap >= -1 && gap <= daysAfter;
      });
      if (near.length > 0) days = near;
    }
  }
  return days;
}

/** Does the same, and takes a month or day that stays unknown as the first. */
export function readGameDays(tags: Tags): Day[] {
  return readKnownDays(tags).map((day) => completeDay(day, "first"));
}

/** Gives `2024-03-15`, or only `2024-03` or `2024` if the tags tell no more. */
export function readIsoDate(tags: Tags): string | undefined {
  return readKnownDays(tags).at(0)?.toString().replace(/(\d\d)(\d\d)$/, "-$1-$2").replace(
    /(?:-00)+$/,
    "",
  );
}

const TIME_OF_DAY = /^\s*([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d))?\s*(?:([ap])m\b)?/i;

/**
 * Returns when a game of this day began, in seconds since 1970, or undefined when no tag has a time.
 * A time with no zone counts as UTC. Some of Chess.com's files tell only when a game ended.
 */
export function readStartTime(tags: Tags, day: Day): number | undefined {
  const { UTCTime, StartTime, Time, EndTime, UTCDate, EndDate } = tags;
  const written = [UTCTime, StartTime, Time, EndTime].find((time) => TIME_OF_DAY.test(time ?? ""));
  if (written === undefined || day === 0) return undefined;
  const date = written === UTCTime ? UTCDate : written === EndTime ? EndDate : undefined;
  const ownDay = date === undefined || date === tags.Date ? day : readDate(date)[0] ?? day;
  const [, hours, minutes, seconds = 0, half] = TIME_OF_DAY.exec(written)!;
  const hour = half ? Number(hours) % 12 + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return ((dayToCount(ownDay) * 24 + hour) * 60 + Number(minutes)) * 60 + Number(seconds);
}

function formatDay(day: Day): string {
  return String(day).replace(/(\d\d)(\d\d)$/, ".$1.$2");
}

/** Says why a game's day is not certain. Returns undefined when it is, or when the tags give none. */
export function describeDateDoubt(tags: Tags): string | undefined {
  const days = readGameDays(tags).map(formatDay);
  const date = [tags.Date, tags.UTCDate, tags.EventDate]
    .find((text = "") =>
      days.length > 1 ? readDate(text).length > 1 : /^[^?]*[1-9][^?]*$/.test(text)
    );
  if (date === undefined || days.length === 1) return undefined;
  if (days.length === 0) return `the date ${quote(date)} cannot be read`;
  return `the date ${quote(date)} may be ${days.join(" or ")}; it is taken as ${days[0]}`;
}

/** Reads the date that a user gives as the first or the last day of a period. */
export function parseDateBound(date: string, end: "first" | "last"): Day {
  const days = /\p{L}{3}/u.test(date) && !date.split(/[^\p{L}]+/u).some(findMonth)
    ? []
    : readDate(date);
  if (days.length === 1) return completeDay(days[0], end);
  const cause = days.length > 1
    ? `may be ${days.map(formatDay).join(" or ")}: write the year first, in full`
    : "is not a date such as 2020, 2020-03 or 2020-03-15";
  throw new ChessError("invalid-argument", `${quote(date)} ${cause}`);
}
