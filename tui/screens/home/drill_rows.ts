// The rows for what is due, and for each repertoire.

import { withCommas } from "../../../lib/core/text.ts";
import { sideName } from "../../../lib/core/types.ts";
import type { Agenda, Work } from "../../../lib/repertoire/drill/agenda.ts";
import { MISTAKES } from "../../../lib/repertoire/drill/mistakes.ts";
import { outlookText } from "../../widgets/drill_words.ts";
import { offering, opening, repertoireChoices } from "./files.ts";
import type { Row } from "./row.ts";
import type { HomeState } from "./state.ts";

function workText({ due, fresh }: Work): string {
  const parts = [due > 0 && `${withCommas(due)} due`, fresh > 0 && `${withCommas(fresh)} new`];
  return parts.filter(Boolean).join(", ") || "nothing due";
}

export function drillRow({ agenda }: HomeState): Row {
  const row = { id: "drill", title: "Drill", run: opening({ screen: "drill" }) };
  if (agenda === undefined) return { ...row, detail: "…", about: "" };
  if (typeof agenda === "string") return { ...row, detail: "cannot be read", about: agenda };
  const { due, fresh, remembered, outlook, game, color } = agenda;
  const about = due + fresh === 0
    ? `You are done for today. ${outlookText(outlook)}`
    : remembered.length === 0
    ? "Learn the starter repertoires, a few moves a day."
    : "Keep your repertoires fresh, and mend your mistakes.";
  return { ...row, detail: workText(agenda), about, game, color };
}

function courseRow(work: Agenda["courses"][number]): Omit<Row, "title" | "run"> {
  const { course: { name, repertoire: { color, roots } }, game = roots[0].line, learned, size } =
    work;
  const about = `For ${sideName(color)}: ${withCommas(learned)} of ${
    withCommas(size)
  } moves learned.`;
  return { id: `${name} ${color}`, detail: workText(work), about, game, color };
}

export function repertoireRows({ agenda }: HomeState): Row[] {
  if (typeof agenda !== "object") return [];
  const others = new Set(agenda.courses);
  const own = agenda.remembered.map(({ name, file }): Row => {
    const row = { title: name, run: offering(name, repertoireChoices(name, file)) };
    const work = agenda.courses.findLast(({ course }) => course.name === name);
    if (work && others.delete(work)) return { ...row, ...courseRow(work) };
    return {
      ...row,
      id: name,
      detail: "cannot be read",
      about: "Its file has gone, or is at fault.",
    };
  });
  const mistakes = [...others].filter(({ course }) => course.name === MISTAKES).map((work): Row => {
    const { color } = work.course.repertoire;
    const run = opening({ screen: "drill", mistakes: color });
    return { ...courseRow(work), title: `Mistakes as ${sideName(color)}`, run };
  });
  return [...own, ...mistakes];
}
