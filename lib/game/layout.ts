// What a game's text held besides its tree and tags, kept so that writing it back loses nothing.

/** How the text around a move, or around a game's start, was written. Most nodes have none. */
export interface Layout {
  /** For each of the node's last comments, how many of its variations stood before that comment. */
  readonly commentSlots?: readonly number[];
  /** The `%` lines that followed the node, each with its slot. */
  readonly escapes?: readonly { readonly text: string; readonly slot: number }[];
  /** At the start: each tag that a later one of the same name overrides. */
  readonly repeatedTags?: readonly (readonly [name: string, value: string])[];
  /**
   * At the start: the tag and the last token of a result that the standard lacks, such as `+/-`.
   * They hold while the game's Result tag is still `readAs`.
   */
  readonly oddResult?: { readonly readAs?: string; readonly tag: string; readonly token: string };
}

/** The slot of a comment that follows the game's result. */
export const AFTER_RESULT = Number.MAX_SAFE_INTEGER;

interface CommentedNode {
  readonly comments: readonly string[];
  readonly layout?: Layout;
}

export function readCommentSlot({ comments, layout }: CommentedNode, index: number): number {
  return layout?.commentSlots?.at(index - comments.length) ?? 0;
}

/** Returns how many of a node's comments directly follow it. Slots place the rest. */
export function countAdjacentComments({ comments, layout }: CommentedNode): number {
  return Math.max(0, comments.length - (layout?.commentSlots?.length ?? 0));
}
