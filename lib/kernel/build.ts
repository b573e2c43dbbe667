// Compiles `assembly/` into `wasm.generated.ts`. With `--check`, fails if that file is out of date.

import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { Buffer } from "node:buffer";
import { fileURLToPath } from "node:url";

const TARGET = new URL("./wasm.generated.ts", import.meta.url);

/** The memory never grows, so that views of it stay valid. A page is 64 KiB. */
const MEMORY_PAGES = "64";

/** In instructions. */
const INLINED_SIZE = 600;

/** What Node 20 and current browsers all have. */
const FEATURES = binaryen.Features.SIMD128 | binaryen.Features.BulkMemory |
  binaryen.Features.BulkMemoryOpt | binaryen.Features.SignExt | binaryen.Features.MutableGlobals |
  binaryen.Features.NontrappingFPToInt;

async function compile(): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main([
    "assembly/index.ts",
    ...["--baseDir", fileURLToPath(new URL(".", import.meta.url))],
    ...["--outFile", "kernel.wasm"],
    ...["--runtime", "stub", "--use", "abort=", "--noAssert"],
    ...["--enable", "simd", "--optimizeLevel", "3", "--shrinkLevel", "0"],
    ...["--initialMemory", MEMORY_PAGES, "--maximumMemory", MEMORY_PAGES],
  ], {
    writeFile(_name: string, contents: Uint8Array | string): void {
      if (typeof contents !== "string") binary = contents;
    },
  });
  if (error || !binary) throw new Error(`The kernel does not compile:\n${stderr}`);
  return binary;
}

/** The compiler inlines only tiny functions, and a call costs as much as most of ours. */
function inlined(binary: Uint8Array): Uint8Array {
  const module = binaryen.readBinary(binary);
  module.setFeatures(FEATURES);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setFlexibleInlineMaxSize(INLINED_SIZE);
  binaryen.setAlwaysInlineMaxSize(INLINED_SIZE);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  module.optimize();
  return module.emitBinary();
}

const binary = inlined(await compile());
const source = `// Compiled from assembly/ by \`deno task build:kernel\`. Do not edit.
export const WASM_BASE64: string = "${Buffer.from(binary).toString("base64")}";
`;

if (!Deno.args.includes("--check")) {
  await Deno.writeTextFile(TARGET, source);
} else if ((await Deno.readTextFile(TARGET)).replaceAll("\r\n", "\n") !== source) {
  console.error("The compiled kernel is out of date: run `deno task build:kernel`.");
  Deno.exit(1);
}
