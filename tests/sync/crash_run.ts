// deno task crashes:sync [KILLS]

import { killSyncs } from "./crash.ts";

const kills = Number(Deno.args[0] ?? 50);
const midway = await killSyncs(kills);
console.log(`${kills} syncs killed, ${midway} of them midway; no game was lost or doubled`);
