// SVG elements. Only this folder's constants and numbers, and FENs that we wrote, ever go into one.

type Attributes = Readonly<Record<string, string | number>>;

/** A square's side, in the units of the drawing. */
export const SQUARE_SIZE = 100;

export function element(name: string, attributes: Attributes, ...children: string[]): string {
  const tag = [name, ...Object.entries(attributes).map(([key, value]) => `${key}="${value}"`)];
  return children.length === 0
    ? `<${tag.join(" ")}/>`
    : `<${tag.join(" ")}>${children.join("")}</${name}>`;
}
