// The frame of a page that stands alone. Its policy lets nothing be fetched, and nothing run but the
// page's own script, whatever the page may hold.

import { Html, markup } from "./markup.ts";

export interface PageScript {
  readonly source: string;
  /** The SHA-256 of the source, in base64. */
  readonly digest: string;
}

interface DocumentParts {
  readonly title: string;
  /** The style and the script must be constants, since they are not escaped. */
  readonly style: string;
  readonly script?: PageScript;
  readonly body: Html;
}

export function htmlDocument({ title, style, script, body }: DocumentParts): string {
  const policy = "default-src 'none'; style-src 'unsafe-inline'" +
    (script ? `; script-src 'sha256-${script.digest}'` : "");
  return markup`<!doctype html>
    <html lang="en"><head><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <title>${title}</title>
    <style>${new Html(style)}</style></head>
    <body>${body}
    ${script && markup`<script>${new Html(script.source)}</script>`}</body></html>\n`.source;
}
