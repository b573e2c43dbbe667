// The arrows and circles of a position, which its comments hold as `[%cal]` and `[%csl]`.

import { type Arrow, type Circle, COMMAND, makeComment, parseComment } from "./comment.ts";

export type Drawing = Arrow | Circle;

export function commentDrawings(
  comments: readonly string[],
): { arrows: Arrow[]; circles: Circle[] } {
  const parts = comments.flatMap(parseComment);
  return {
    arrows: parts.flatMap((part) => part.kind === "arrows" ? part.arrows : []),
    circles: parts.flatMap((part) => part.kind === "circles" ? part.circles : []),
  };
}

const isDrawingCommand = (command: string): boolean =>
  ["arrows", "circles"].includes(parseComment(command)[0].kind);

/** All other words and commands stay as they are written. A comment may be left blank. */
export function eraseDrawings(comments: readonly string[]): string[] {
  return comments.map((comment) =>
    comment.replace(COMMAND, (command) => isDrawingCommand(command) ? "" : command)
  );
}

/** An arrow that ends where it starts is shown as a circle, so it has a circle's squares. */
const squaresOf = (drawing: Drawing): string =>
  "square" in drawing ? drawing.square + drawing.square : drawing.from + drawing.to;

/** As on Lichess, drawing the same again takes it away, and another colour recolours it. */
export function toggleDrawing(comments: readonly string[], drawing: Drawing): string[] {
  const old = Object.values(commentDrawings(comments)).flat();
  const isInPlace = (other: Drawing): boolean => squaresOf(other) === squaresOf(drawing);
  const isThere = old.some((other) => isInPlace(other) && other.color === drawing.color);
  const all = [...old.filter((other) => !isInPlace(other)), ...isThere ? [] : [drawing]];
  const [circles, arrows] = [
    all.filter((one) => "square" in one),
    all.filter((one) => "to" in one),
  ];
  return [
    ...eraseDrawings(comments),
    makeComment([
      ...circles.length > 0 ? [{ kind: "circles", circles } as const] : [],
      ...arrows.length > 0 ? [{ kind: "arrows", arrows } as const] : [],
    ]),
  ];
}
