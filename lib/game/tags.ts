// A game's tags: their names and values, the ending that they record, and the variant.

import { ChessError, quote } from "../core/error.ts";
import { printable } from "../core/text.ts";
import type { Result } from "../core/types.ts";
import type { EndReason, Outcome } from "../rules/endings.ts";
import { normalizeDashes } from "../rules/pattern.ts";

/** A game's tags by name, such as `tags.White`. */
export type Tags = Readonly<Record<string, string | undefined>>;

const TAG_NAME = /^[A-Za-z0-9][\w+#=:.-]*$/;

/** These tags say where the game starts, which its moves depend on. */
export const START_TAGS = ["FEN", "SetUp", "Variant"];

/** These tags say how the game ended. */
export const ENDING_TAGS = ["Result", "Termination", "TerminationDetails", "PlyCount"];

/** The changes that make `mergeTags` remove a game's ending. */
export const NO_ENDING: Tags = Object.fromEntries(ENDING_TAGS.map((name) => [name, undefined]));

/** The Seven Tag Roster, with what stands for an unknown value. */
export const SEVEN_TAG_ROSTER: Readonly<Record<string, string>> = {
  Event: "?",
  Site: "?",
  Date: "????.??.??",
  Round: "?",
  White: "?",
  Black: "?",
  Result: "*",
};

const PROPER_NAMES = new Map(
  [...Object.keys(SEVEN_TAG_ROSTER), ...START_TAGS].map((name) => [name.toLowerCase(), name]),
);

const HALF = String.raw`(?:1/2|½|0[.,]5)`;
const SCORE_DASH = String.raw` ?[-:] ?`;

/** Every spelling of a result, with a group for White's win, Black's, and a draw. */
export const RESULT_SYNTAX = new RegExp(
  String
    .raw`^(?:(1${SCORE_DASH}0)|(0${SCORE_DASH}1)|(${HALF}${SCORE_DASH}${HALF}|(?:1/2|½)(?![-:]0))|\*)`,
);

/** The standard's values for the Termination tag. To it, every other ending is `normal`. */
const STANDARD_TERMINATIONS: Partial<Record<EndReason, string>> = {
  "adjudication": "adjudication",
  "illegal-move": "rules infraction",
  "abandonment": "abandoned",
  "timeout": "time forfeit",
};

const TERMINATION_PATTERNS: readonly [EndReason, RegExp][] = [
  ["resignation", /resign/i],
  ["agreement", /agree/i],
  ["threefold-repetition", /repetition/i],
  ["fifty-moves", /fifty|\b50\b/i],
  ["adjudication", /adjudicat/i],
  ["illegal-move", /illegal/i],
  // Only our own spelling means a move. Lichess writes `Rules infraction` when it detects cheating.
  ["illegal-move", /^rules infraction$/],
  ["abandonment", /abandon/i],
  ["timeout", /\btime/i],
];

/** Restores the usual case of a tag name that we act on, and leaves any other as it is. */
export function properTagName(name: string): string {
  return PROPER_NAMES.get(name.toLowerCase()) ?? name;
}

/** Reads a result in any typography. Returns undefined when the text is not a result. */
export function parseResult(text: string): Result | undefined {
  if (text === "1-0" || text === "0-1" || text === "1/2-1/2" || text === "*") return text;
  const plain = normalizeDashes(text).replace(/\s+/g, " ").trim();
  const [whole, whiteWins, blackWins, drawn] = RESULT_SYNTAX.exec(plain) ?? [];
  if (whole !== plain) return undefined;
  return whiteWins ? "1-0" : blackWins ? "0-1" : drawn ? "1/2-1/2" : "*";
}

/** What a forfeit scores as. An arbiter may give nothing to either side, or half a point to one. */
export type Forfeit = "1-0" | "0-1" | "0-0" | "1/2-0" | "0-1/2";

const FORFEIT_WORD = String.raw`(?:f|ff|forf|forfeit|forfait|def|default|w/?o|k|kl|kampflos|bye)`;

/** The spellings of tournament programs and of the federations, once spaces and brackets are gone. */
const FORFEITS: readonly [Forfeit, RegExp][] = [
  ["1-0", new RegExp(String.raw`^(?:\+[-/:]?-|1f?[-:]0${FORFEIT_WORD}|1f[-:]0|1[-:]f)$`)],
  ["0-1", new RegExp(String.raw`^(?:-[-/:]?\+|0f?[-:]1${FORFEIT_WORD}|0f[-:]1|f[-:]1)$`)],
  ["0-0", new RegExp(String.raw`^(?:-[-/:]?-|0f?[-:]0${FORFEIT_WORD}?|f[-:]f)$`)],
  ["1/2-0", /^(?:1\/2|½)[-:]0$/],
  ["0-1/2", /^0[-:](?:1\/2|½)$/],
];

/** Reads a result such as `+/-`, `0-1 ff` or `0-0`. Returns undefined for any other text. */
export function parseForfeit(text: string): Forfeit | undefined {
  const plain = normalizeDashes(text).toLowerCase().replace(/\(([a-z/.]+)\)/, "$1").replace(
    /[\s.]/g,
    "",
  );
  return FORFEITS.find(([, pattern]) => pattern.test(plain))?.[0];
}

/** Whether a Result tag says something that is not one of the standard's four results. */
export function isOddResult(tag: string | undefined): tag is string {
  return tag !== undefined && !parseResult(tag) && !!(knownValue(tag) || parseForfeit(tag));
}

/** Returns the finest cause that the tags give for the game's end. */
export function readTermination({ Termination, TerminationDetails }: Tags): string | undefined {
  const cause = (/^normal$/i.test(Termination ?? "") && TerminationDetails) || Termination;
  // Chess.com begins with the winner's name, which may hold any word.
  return cause?.replace(/^\S+ (?:won|drawn) (?:(?:by|on|-) )?/, "");
}

/** Returns the ending that the Result and Termination tags record, if they record one. */
export function readOutcome(tags: Tags): Outcome | undefined {
  const result = parseResult(tags.Result ?? "*");
  if (!result || result === "*") return undefined;
  const cause = readTermination(tags) ?? "";
  const known = TERMINATION_PATTERNS.find(([, pattern]) => pattern.test(cause));
  return {
    winner: result === "1-0" ? "white" : result === "0-1" ? "black" : undefined,
    reason: known?.[0] ?? "recorded",
  };
}

/** Returns the tags that say why a game ended. TerminationDetails tells what `normal` does not. */
export function reasonToTags(reason: EndReason): Tags {
  const standard = STANDARD_TERMINATIONS[reason];
  return {
    Termination: standard ?? "normal",
    TerminationDetails: standard ? undefined : reason.replaceAll("-", " "),
  };
}

function checkTagValue(name: string, value: string): string {
  if (!TAG_NAME.test(name)) {
    throw new ChessError("invalid-argument", `${quote(name)} cannot name a tag`);
  }
  if (name !== "Result") return printable(value);
  const result = parseResult(value);
  if (result) return result;
  throw new ChessError("invalid-argument", `${quote(value)} is not 1-0, 0-1, 1/2-1/2 or *`);
}

/** Sets some tags, and removes those that are given as `undefined`. */
export function mergeTags(tags: Tags, changes: Tags): Tags {
  const merged = { ...tags };
  for (const [given, value] of Object.entries(changes)) {
    const name = properTagName(given);
    if (START_TAGS.includes(name) && value !== tags[name]) {
      throw new ChessError("invalid-argument", `the ${name} tag follows from the start position`);
    }
    if (value === undefined) delete merged[name];
    else merged[name] = checkTagValue(name, value);
  }
  return merged;
}

/** Returns a tag's value, or "" when it is a placeholder: `?`, `????.??.??`, `-` or `*`. */
export function knownValue(value = ""): string {
  return /^[?*.\s-]*$/.test(value) ? "" : value;
}

/** Returns `White – Black`, or else the chapter's or event's name, or "" when none is known. */
export function gameTitle(tags: Tags): string {
  const [white, black] = [knownValue(tags.White), knownValue(tags.Black)];
  if (white || black) return `${white || "?"} – ${black || "?"}`;
  return knownValue(tags.ChapterName) || knownValue(tags.Event);
}

const STANDARD_NAMES =
  /^(?:|standard|chess|standardchess|normal|regular|classical|orthodox|fromposition|odds|oddschess)$/;

const CHESS960_NAMES =
  /^(?:(?:chess|live)*960|d?frc|(?:double)?fischerr?andom(?:chess)?|freestyle(?:chess)?|wildfr)$/;

/** Reads the Variant tag. Returns undefined when it names rules that are not supported. */
export function parseVariant(tag: string | undefined): "standard" | "chess960" | undefined {
  const name = (tag ?? "").toLowerCase().replace(/[\s\p{P}]/gu, "");
  return STANDARD_NAMES.test(name)
    ? "standard"
    : CHESS960_NAMES.test(name)
    ? "chess960"
    : undefined;
}

/** Some programs write a FEN tag for every game, and leave it empty for the usual start. */
export function isBlankFen(tag: string | undefined): boolean {
  return /^[\s?-]*$/.test(tag ?? "");
}
