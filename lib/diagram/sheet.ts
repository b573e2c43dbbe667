// Many diagrams for one HTML page, with the board and each piece drawn only once.

import type { Position } from "../rules/position.ts";
import { element } from "./markup.ts";
import { drawDiagram, ORIGIN, type SvgOptions } from "./svg.ts";

export class DiagramSheet {
  readonly #ids = new Map<string, string>();

  /** A diagram that shows only on a page that also has the `definitions`. */
  draw(position: Position, options: SvgOptions): string {
    return drawDiagram(position, options, (draw, { x, y }) => {
      const part = draw(ORIGIN);
      if (!this.#ids.has(part)) this.#ids.set(part, `p${this.#ids.size}`);
      return element("use", { href: `#${this.#ids.get(part)}`, x, y });
    });
  }

  /** The parts of every diagram so far. Not `display: none`, under which gradients are lost. */
  definitions(): string {
    const parts = [...this.#ids].map(([part, id]) => element("g", { id }, part));
    const unseen = { width: 0, height: 0, style: "position:absolute", "aria-hidden": "true" };
    return element("svg", unseen, element("defs", {}, ...parts));
  }
}
