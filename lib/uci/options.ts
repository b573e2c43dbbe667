// An engine's options: `option` declares one, and `setoption` sets it.

import { ChessError, quote, requireInteger } from "../core/error.ts";
import { makeFields, parseInteger } from "./words.ts";

/** The value of an engine's option. Text is also accepted for a number or a boolean. */
export type UciValue = string | number | boolean;

/** An option that an engine declares. */
export interface UciOption {
  /** The name as the engine spells it, such as `Hash`. */
  readonly name: string;
  /** A boolean, a whole number, one of some `choices`, an action with no value, or text. */
  readonly type: "check" | "spin" | "combo" | "button" | "string";
  /** Its value until it is set. A button has none. */
  readonly default?: UciValue;
  /** The least value of a `spin`. */
  readonly min?: number;
  /** The greatest value of a `spin`. */
  readonly max?: number;
  /** The values of a `combo`. */
  readonly choices?: readonly string[];
}

const EMPTY = "<empty>";

function equalsIgnoringCase(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

/** Reads the words after `option`, if they declare one. */
export function parseOption(words: readonly string[]): UciOption | undefined {
  // Names and text may hold keywords, so the line is not simply cut at each.
  const parts = /^name (.+?) type (check|spin|combo|button|string)\b(.*)/.exec(words.join(" "));
  if (!parts) return undefined;
  const [, name, type, rest] = parts;
  const number = (keyword: string): number | undefined =>
    parseInteger(rest.match(` ${keyword} (\\S+)`)?.slice(1));
  switch (type) {
    case "check":
      return { name, type, default: /default true/i.test(rest) };
    case "spin":
      return { name, type, default: number("default"), min: number("min"), max: number("max") };
    case "combo": {
      const choices = rest.split(" var ").slice(1).map((choice) => choice.split(" default ")[0]);
      return { name, type, default: / default (.+?)(?= var |$)/.exec(rest)?.[1], choices };
    }
    case "string":
      return { name, type, default: rest.replace(/^ default ?/, "").replace(EMPTY, "") };
    default:
      return { name, type: "button" };
  }
}

export function makeOption({ name, type, default: value, min, max, choices }: UciOption): string {
  const shown = value === "" ? EMPTY : value?.toString();
  return makeFields({
    option: true,
    name,
    type,
    default: shown,
    min,
    max,
    var: choices?.join(" var "),
  });
}

/** Reads the words after `setoption`. */
export function parseSetOption(words: readonly string[]): { name: string; value: string } {
  const [, name, value = ""] = /\bname (.+?)(?: value(?: (.*))?)?$/.exec(words.join(" ")) ?? [];
  if (name !== undefined) return { name, value: value === EMPTY ? "" : value };
  throw new ChessError("invalid-argument", "setoption needs a name");
}

export function makeSetOption({ name, type }: UciOption, value: UciValue): string {
  if (type === "button") return `setoption name ${name}`;
  return `setoption name ${name} value ${value === "" ? EMPTY : value}`;
}

/** The option of that name, in any case. */
export function findOption<Option extends UciOption>(
  options: readonly Option[],
  name: string,
): Option | undefined {
  return options.find((option) => equalsIgnoringCase(option.name, name));
}

/**
 * Converts a value to its option's type. Engines silently ignore a bad value, so this refuses it.
 *
 * @throws {ChessError} `invalid-argument`
 */
export function parseOptionValue(option: UciOption, given: UciValue): UciValue {
  const { name, type, min = -(2 ** 31), max = 2 ** 31 - 1, choices = [] } = option;
  const text = String(given);
  const refuse = (wanted: string): never => {
    throw new ChessError("invalid-argument", `${name} must be ${wanted}, not ${quote(text)}`);
  };
  switch (type) {
    case "check":
      return /^(true|false)$/i.test(text)
        ? equalsIgnoringCase(text, "true")
        : refuse("true or false");
    case "spin": {
      const number = parseInteger([text]) ?? refuse("a whole number");
      requireInteger(name, number, min, max);
      return number;
    }
    case "combo":
      return choices.find((choice) => equalsIgnoringCase(choice, text)) ??
        refuse(`one of ${choices.join(", ")}`);
    default:
      // A second line would be another command.
      return /[\r\n]/.test(text) ? refuse("one line") : text;
  }
}
