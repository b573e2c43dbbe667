import type { KeyName } from "../../terminal/input.ts";
import type { Span } from "../../terminal/style.ts";
import { KEYS_PANE, keyText } from "../shell/keys.ts";

/** `[Enter: next line]`. A click on it is a press of its key. */
export function button(key: KeyName, label: string): Span {
  const target = { pane: KEYS_PANE, item: key };
  return { text: `[${keyText(key)}: ${label}]`, style: { fg: "cyan", bold: true }, target };
}
