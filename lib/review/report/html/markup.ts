// HTML in which text cannot become markup: whatever goes into a template is escaped, unless it
// came from one.

import { printable } from "../../../core/text.ts";

/** Markup. Only for what a template or `lib/diagram` made, and for constants. */
export class Html {
  constructor(readonly source: string) {}
}

/** `false` and `undefined` stand for nothing. */
export type HtmlContent = Html | string | number | false | undefined | readonly HtmlContent[];

function renderContent(content: HtmlContent): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Html) return content.source;
  if (typeof content === "object") return content.map(renderContent).join("");
  return printable(String(content)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Not named `html`, which formatters take as leave to add white space inside. */
export function markup(parts: TemplateStringsArray, ...values: readonly HtmlContent[]): Html {
  const sources = parts.map((part, index) =>
    part.replace(/\n +/g, "\n") + renderContent(values[index])
  );
  return new Html(sources.join(""));
}
