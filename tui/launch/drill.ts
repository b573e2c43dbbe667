import type { Color } from "../../lib/core/types.ts";
import { gather, type Options } from "../commands/drill/gather.ts";
import { drillScreen } from "../screens/drill/screen.ts";
import type { AnyScreen } from "../screens/screen.ts";

/** Everything is read first, since there is nothing to show before the first question. */
export async function open(
  { repertoire, mistakes }: { readonly repertoire?: string; readonly mistakes?: Color },
  options: Options = {},
): Promise<AnyScreen> {
  const { progress, ...material } = await gather(
    repertoire,
    mistakes ? { mistakes: true, color: mistakes } : options,
  );
  return drillScreen(material, progress, {
    mode: options.mode,
    newMoves: options.new,
  }) as AnyScreen;
}
