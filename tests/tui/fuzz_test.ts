import { fuzz, SCREENS } from "./fuzz.ts";

for (const name of Object.keys(SCREENS)) {
  const options = { sanitizeOps: false, sanitizeResources: false };
  Deno.test(`random input and resizing do not crash ${name}`, options, () => fuzz(name, 250));
}
