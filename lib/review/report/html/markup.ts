// HTML in which text cannot become markup: whatever goes into a template is escaped, unless it
// came from one.

import { printable } from "../../../core/text.ts";

/** Text that is safe as markup. Wrap only constants, and what a template or `lib/diagram` made. */
export class Html {
  constructor(readonly source: string) {}
}

/** `false` and `undefined` are left out. */
export type HtmlContent = Html | string | number | false | undefined | readonly HtmlContent[];

function renderContent(content: HtmlContent): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Html) return content.source;
  if (typeof content === "object") return content.map(renderContent).join("");
  return printable(String(content)).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** This is not named `html`, since formatters add white space inside templates with that tag. */
export function markup(parts: TemplateStringsArray, ...values: readonly HtmlContent[]): Html {
  const sources = parts.map((part, index) =>
    part.replace(/\n +/g, "\n") + renderContent(values[index])
  );
  return new Html(sources.join(""));
}
