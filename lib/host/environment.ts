/** A variable that is only a hint, and so not worth asking the user's permission for. */
export function optionalVariable(name: string): string | undefined {
  const { state } = Deno.permissions.querySync({ name: "env", variable: name });
  // Deno lets every program read NO_COLOR.
  return state === "granted" || name === "NO_COLOR" ? Deno.env.get(name) : undefined;
}

/** Whether nothing that the program prints goes to a terminal, as under `nohup`. */
export function isUnattended(): boolean {
  return !Deno.stdout.isTerminal() && !Deno.stderr.isTerminal();
}

/** For a run that was given none. */
export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
