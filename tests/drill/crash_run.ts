// deno task crashes [RUNS]

import { killDrills } from "./crash.ts";

const runs = Number(Deno.args[0] ?? 200);
console.log(`${runs} drills killed; all ${await killDrills(runs)} acknowledged answers were kept`);
