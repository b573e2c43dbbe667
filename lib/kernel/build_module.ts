// From AssemblyScript to WebAssembly.

import asc from "assemblyscript/asc";
import binaryen from "assemblyscript/binaryen";
import { fileURLToPath } from "node:url";

/** What differs between the modules that are compiled from `assembly/`. */
export interface ModuleSpec {
  readonly entry: string;
  /** The memory never grows, so that views of it stay valid. A page is 64 KiB. */
  readonly pages: number;
  /** If set, the module is given another's memory, and keeps its own data from this address on. */
  readonly memoryBase?: number;
  /** The largest function to inline, in instructions. */
  readonly inlinedSize: number;
  /** Exports that are never inlined, since they would only swell the hot loops that seldom call them. */
  readonly keptApart?: readonly string[];
}

/** What Node 20 and current browsers all have. */
const FEATURES = binaryen.Features.SIMD128 | binaryen.Features.BulkMemory |
  binaryen.Features.BulkMemoryOpt | binaryen.Features.SignExt | binaryen.Features.MutableGlobals |
  binaryen.Features.NontrappingFPToInt;

async function compile({ entry, pages, memoryBase }: ModuleSpec): Promise<Uint8Array> {
  let binary: Uint8Array | undefined;
  const { error, stderr } = await asc.main([
    `assembly/${entry}`,
    ...["--baseDir", fileURLToPath(new URL(".", import.meta.url))],
    ...["--outFile", "kernel.wasm"],
    ...["--runtime", "stub", "--use", "abort=", "--noAssert"],
    ...["--enable", "simd", "--optimizeLevel", "3", "--shrinkLevel", "0"],
    ...["--initialMemory", `${pages}`, "--maximumMemory", `${pages}`],
    ...memoryBase ? ["--importMemory", "--zeroFilledMemory", "--memoryBase", `${memoryBase}`] : [],
  ], {
    writeFile(_name: string, contents: Uint8Array | string): void {
      if (typeof contents !== "string") binary = contents;
    },
  });
  if (error || !binary) throw new Error(`${entry} does not compile:\n${stderr}`);
  return binary;
}

/** The compiler inlines only tiny functions, and a call costs as much as most of ours. */
function inlineCalls(binary: Uint8Array, { inlinedSize, keptApart = [] }: ModuleSpec): Uint8Array {
  const module = binaryen.readBinary(binary);
  module.setFeatures(FEATURES);
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setFlexibleInlineMaxSize(inlinedSize);
  binaryen.setAlwaysInlineMaxSize(inlinedSize);
  binaryen.setAllowInliningFunctionsWithLoops(true);
  for (const name of keptApart) {
    binaryen.setPassArgument("no-inline", binaryen.getExportInfo(module.getExport(name)).value);
    module.runPasses(["no-inline"]);
  }
  module.optimize();
  return module.emitBinary();
}

export async function buildModule(spec: ModuleSpec): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(inlineCalls(await compile(spec), spec));
}
