// Compiles `assembly/` into `wasm.generated.ts`. With `--check`, fails if that file is out of date.

import { Buffer } from "node:buffer";
import { buildModule } from "./build_module.ts";

const TARGET = new URL("./wasm.generated.ts", import.meta.url);

const binary = await buildModule("index.ts");
const source = `// Compiled from assembly/ by \`deno task build:kernel\`. Do not edit.
export const WASM_BASE64: string = "${Buffer.from(binary).toString("base64")}";
`;

if (!Deno.args.includes("--check")) {
  await Deno.writeTextFile(TARGET, source);
} else if ((await Deno.readTextFile(TARGET)).replaceAll("\r\n", "\n") !== source) {
  console.error("The compiled kernel is out of date: run `deno task build:kernel`.");
  Deno.exit(1);
}
