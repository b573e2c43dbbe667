/** Older ones leave an engine running after a crash, and before 2.7 they cannot lock a file. */
export const OLDEST_DENO = "2.8.0";

/** Says what is wrong if this Deno is too old for the command. */
export function describeOldDeno(version: string = Deno.version.deno): string | undefined {
  const [have, need] = [version, OLDEST_DENO].map((text) => text.split(".").map(parseFloat));
  const lead = need.map((part, index) => have[index] - part).find(Boolean) ?? 0;
  if (lead >= 0) return undefined;
  return `Tabiya needs Deno ${OLDEST_DENO} or later, and this is ${version}: run \`deno upgrade\``;
}
