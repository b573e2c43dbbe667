// Telling compressed data by its first bytes.

/** So many bytes are enough to tell. */
export const MAGIC_SIZE = 6;

const MAGICS = [
  ["gzip", "\x1f\x8b"],
  ["zstd", "\x28\xb5\x2f\xfd"],
  ["zip", "PK\x03\x04"],
  ["zip", "PK\x05\x06"],
  ["bzip2", "BZh"],
  ["xz", "\xfd7zXZ"],
  ["7-Zip", "7z\xbc\xaf"],
] as const;

export type ArchiveKind = typeof MAGICS[number][0];

export function detectArchive(head: Uint8Array): ArchiveKind | undefined {
  const start = String.fromCharCode(...head.subarray(0, MAGIC_SIZE));
  // Zstandard may begin with a skippable frame, which has any of sixteen numbers.
  if (head[0] >> 4 === 5 && start.startsWith("\x2a\x4d\x18", 1)) return "zstd";
  return MAGICS.find(([, magic]) => start.startsWith(magic))?.[0];
}
