// The two bundled repertoires, each loaded when it is read.

const STARTERS = {
  "starter:white": () => import("./starters/white.ts"),
  "starter:black": () => import("./starters/black.ts"),
} as const;

type StarterName = keyof typeof STARTERS;

export const STARTER_NAMES = Object.keys(STARTERS) as StarterName[];

export function isStarter(name: string): name is StarterName {
  return Object.hasOwn(STARTERS, name);
}

/** Its PGN, as if from a file. */
export async function* readStarter(name: StarterName): AsyncGenerator<Uint8Array> {
  yield new TextEncoder().encode((await STARTERS[name]()).PGN);
}
