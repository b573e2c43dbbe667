// From AssemblyScript to WebAssembly.

import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { fileURLToPath } from "node:url";

/** The memory never grows, so that views of it stay valid. A page is 64 KiB. */
const MEMORY_PAGES = "96";

/** The largest function to inline, in instructions. */
const INLINED_SIZE = 600;

/** What Node 20 and current browsers all have. */
const FEATURES = binaryen.Features.SIMD128 | binaryen.Features.BulkMemory |
  binaryen.Features.BulkMemoryOpt | binaryen.Features.SignExt | binaryen.Features.MutableGlobals |
  binaryen.Features.NontrappingFPToInt;

async function compile(entry: string): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main([
    `assembly/${entry}`,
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
  if (error || !binary) throw new Error(`${entry} does not compile:\n${stderr}`);
  return binary;
}

/** The compiler inlines only tiny functions, and a call costs as much as most of ours. */
function inlineCalls(binary: Uint8Array): Uint8Array {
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

/** Compiles and optimises a file of `assembly/`. */
export async function buildModule(entry: string): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(inlineCalls(await compile(entry)));
}
