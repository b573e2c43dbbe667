// Compiles `assembly/` into the generated files. With `--check`, fails if one is out of date.

import { Buffer } from "node:buffer";
import { buildModule } from "./build_module.ts";
import { PGN_MEMORY } from "./codes.ts";

const MODULES = {
  "wasm.generated.ts": {
    entry: "index.ts",
    pages: 96,
    inlinedSize: 600,
    keptApart: ["finishSetup"],
  },
  "pgn.generated.ts": {
    entry: "pgn.ts",
    pages: 96,
    memoryBase: PGN_MEMORY,
    inlinedSize: 600,
    keptApart: [
      "checkGame",
      "findMovers",
      "finishSetup",
      "isMate",
      "listTags",
      "packWord",
      "playAnyMove",
      "readNewWord",
    ],
  },
  "search.generated.ts": { entry: "search/index.ts", pages: 96, inlinedSize: 150 },
};

for (const [file, spec] of Object.entries(MODULES)) {
  const target = new URL(file, import.meta.url);
  const binary = await buildModule(spec);
  const source = `// Compiled from assembly/ by \`deno task build:kernel\`. Do not edit.
export const WASM_BASE64: string = "${Buffer.from(binary).toString("base64")}";
`;
  if (!Deno.args.includes("--check")) {
    await Deno.writeTextFile(target, source);
  } else if ((await Deno.readTextFile(target)).replaceAll("\r\n", "\n") !== source) {
    console.error(`${file} is out of date: run \`deno task build:kernel\`.`);
    Deno.exit(1);
  }
}
