// Moves are in English all through the program. They get the user's piece letters only here, as a
// line is about to be painted or printed.

import { type Language, translateMoves } from "../../lib/rules/languages.ts";
import type { Line } from "./style.ts";

let runLanguage: Language | undefined;

/** Sets the language of the moves that this run of a command takes as arguments, and prints. */
export function setCommandLanguage(language: Language | undefined): void {
  runLanguage = language;
}

/** Returns undefined when the user has chosen none. */
export function commandLanguage(): Language | undefined {
  return runLanguage;
}

/** Translates a line's moves. A king with two letters takes its room from the next run of spaces. */
export function translateLine(line: Line, language: Language = runLanguage ?? "en"): Line {
  if (language === "en") return line;
  let excess = 0;
  return line.map((span) => {
    const parts = span.text.split(/( {2,})/).map((part) => {
      if (part.startsWith("  ")) {
        const taken = Math.min(excess, part.length - 1);
        excess -= taken;
        return part.slice(taken);
      }
      const translated = span.isVerbatim ? part : translateMoves(part, language);
      excess += translated.length - part.length;
      return translated;
    });
    return { ...span, text: parts.join("") };
  });
}

/** Translates the moves in a line of plain text that a command prints. */
export function translateText(text: string): string {
  return translateLine([{ text }])[0].text;
}
