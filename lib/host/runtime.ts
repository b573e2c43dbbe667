// The one seam between Deno and Node. Deno has Node's API too, and the rest of the library uses that,
// but it takes longer to load than Deno takes to start. So what every command and every thread does
// is asked of the runtime in its own words.

/** What is at a path. */
export interface FileStats {
  readonly isFile: boolean;
  readonly isDirectory: boolean;
  readonly size: number;
  readonly ino: number | null;
}

/** A read gives the number of bytes, which is 0 at the end. Without `at`, it follows the last. */
export interface ReadableFile {
  read(buffer: Uint8Array, at?: number): Promise<number>;
  readSync(buffer: Uint8Array, at?: number): number;
  /** Whether it is an ordinary file, and no pipe or device. */
  isFile(): boolean;
  close(): void;
}

export interface WorkerHandle {
  postMessage(message: unknown, transfer: Transferable[]): void;
  terminate(): void;
}

/** A worker's way to the thread that started it. */
export interface ParentPort {
  onmessage: (event: MessageEvent) => void;
  postMessage(message: unknown, transfer?: Transferable[]): void;
}

type Permission =
  | { readonly name: "env"; readonly variable?: string }
  | { readonly name: "read"; readonly path: string }
  | { readonly name: "sys"; readonly kind: "homedir" };

interface Runtime {
  isGranted(permission: Permission): boolean;
  readVariable(name: string): string | undefined;
  countCores(): number;
  printsToTerminal(): boolean;
  standardInput(): AsyncIterable<Uint8Array>;
  statSync(path: string): FileStats;
  readFileSync(path: string): Uint8Array;
  open(path: string): Promise<ReadableFile>;
  openSync(path: string): ReadableFile;
  startWorker<Message>(
    script: URL,
    onMessage: (message: Message) => void,
    onCrash: (error: Error) => void,
  ): WorkerHandle;
  parentPort(): ParentPort;
}

function wrapDenoFile(file: Deno.FsFile): ReadableFile {
  function seek(at: number | undefined): Deno.FsFile {
    if (at !== undefined) file.seekSync(at, Deno.SeekMode.Start);
    return file;
  }
  return {
    read: async (buffer, at) => await seek(at).read(buffer) ?? 0,
    readSync: (buffer, at) => seek(at).readSync(buffer) ?? 0,
    isFile: () => file.statSync().isFile,
    close: () => file.close(),
  };
}

const DENO: Runtime = {
  isGranted: (permission) => Deno.permissions.querySync(permission).state === "granted",
  readVariable: (name) => Deno.env.get(name),
  countCores: () => navigator.hardwareConcurrency,
  printsToTerminal: () => Deno.stdout.isTerminal() || Deno.stderr.isTerminal(),
  standardInput: () => Deno.stdin.readable,
  statSync: (path) => Deno.statSync(path),
  readFileSync: (path) => Deno.readFileSync(path),
  open: async (path) => wrapDenoFile(await Deno.open(path)),
  openSync: (path) => wrapDenoFile(Deno.openSync(path)),
  startWorker(script, onMessage, onCrash) {
    // This throws if the script may not be read. A worker would fail later, and print its own error.
    if (script.protocol === "file:") Deno.statSync(script);
    const worker = new Worker(script, { type: "module" });
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = (event) => {
      event.preventDefault();
      onCrash(new Error(event.message));
    };
    return worker;
  },
  parentPort: () => globalThis as unknown as ParentPort,
};

// An import would make Deno load these too.
const fs = () => process.getBuiltinModule("node:fs");
const threads = () => process.getBuiltinModule("node:worker_threads");
const util = () => process.getBuiltinModule("node:util");

function wrapDescriptor(file: number): ReadableFile {
  const read = util().promisify(fs().read);
  return {
    read: async (buffer, at) => (await read(file, buffer, 0, buffer.length, at ?? null)).bytesRead,
    readSync: (buffer, at) => fs().readSync(file, buffer, 0, buffer.length, at ?? null),
    isFile: () => fs().fstatSync(file).isFile(),
    close: () => fs().closeSync(file),
  };
}

const NODE: Runtime = {
  isGranted: () => true,
  readVariable: (name) => process.env[name],
  countCores: () => process.getBuiltinModule("node:os").availableParallelism(),
  printsToTerminal: () => Boolean(process.stdout.isTTY || process.stderr.isTTY),
  standardInput: () => process.stdin,
  statSync(path) {
    const stats = fs().statSync(path);
    return { ...stats, isFile: stats.isFile(), isDirectory: stats.isDirectory() };
  },
  readFileSync: (path) => fs().readFileSync(path),
  open: async (path) => wrapDescriptor(await util().promisify(fs().open)(path, "r")),
  openSync: (path) => wrapDescriptor(fs().openSync(path, "r")),
  // Some of the program's own flags, such as `--input-type`, would stop a worker.
  startWorker: (script, onMessage, onCrash) =>
    new (threads().Worker)(script, { execArgv: [] })
      .on("message", onMessage).on("error", onCrash) as WorkerHandle,
  parentPort: () => threads().parentPort as unknown as ParentPort,
};

export const isDeno: boolean = "Deno" in globalThis;

export const runtime: Runtime = isDeno ? DENO : NODE;
