// Compiles `assembly/` into `wasm.generated.ts`. With `--check`, fails if that file is out of date.

import asc from "assemblyscript/asc";
import { Buffer } from "node:buffer";
import { fileURLToPath } from "node:url";

const TARGET = new URL("./wasm.generated.ts", import.meta.url);

/** The memory never grows, so that views of it stay valid. A page is 64 KiB. */
const MEMORY_PAGES = "32";

async function compile(): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main([
    "assembly/index.ts",
    ...["--baseDir", fileURLToPath(new URL(".", import.meta.url))],
    ...["--outFile", "kernel.wasm"],
    ...["--runtime", "stub", "--use", "abort=", "--noAssert"],
    ...["--enable", "simd", "--optimizeLevel", "3", "--shrinkLevel", "0", "--converge"],
    ...["--initialMemory", MEMORY_PAGES, "--maximumMemory", MEMORY_PAGES],
  ], {
    writeFile(_name: string, contents: Uint8Array | string): void {
      if (typeof contents !== "string") binary = contents;
    },
  });
  if (error || !binary) throw new Error(`The kernel does not compile:\n${stderr}`);
  return binary;
}

const source = `// Compiled from assembly/ by \`deno task build:kernel\`. Do not edit.
export const WASM_BASE64: string = "${Buffer.from(await compile()).toString("base64")}";
`;

if (!Deno.args.includes("--check")) {
  await Deno.writeTextFile(TARGET, source);
} else if ((await Deno.readTextFile(TARGET)).replaceAll("\r\n", "\n") !== source) {
  console.error("The compiled kernel is out of date: run `deno task build:kernel`.");
  Deno.exit(1);
}
