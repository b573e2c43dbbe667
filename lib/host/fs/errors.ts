import { ChessError } from "../../core/error.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "no such file or folder",
  ENOTDIR: "no such file or folder",
  EISDIR: "this is a folder, not a file",
  EEXIST: "a file of that name is in the way",
  EACCES: "permission denied",
  EPERM: "permission denied",
  EBUSY: "another program is using it",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  ELOOP: "its links lead in a circle",
  ENAMETOOLONG: "the name is too long",
};

export function systemErrorCode(error: unknown): string | undefined {
  const code = (error as { code?: unknown } | undefined)?.code;
  return typeof code === "string" && /^E[A-Z]+$/.test(code) ? code : undefined;
}

/** Whether Deno refused something for want of a permission. */
export function isNotCapable(error: unknown): error is Error {
  return error instanceof Error && error.name === "NotCapable";
}

/** Turns a refusal by the system into a `ChessError` in plain words. Any other error stays as it is. */
export function explainFileError(path: string, error: unknown): unknown {
  const code = systemErrorCode(error);
  // Deno gives the rarer refusals no code, only their number in the message.
  if (!code && !(error instanceof Error && /\(os error \d+\)/.test(error.message))) return error;
  if (error instanceof ChessError) return error;
  return new ChessError("file-error", `${path}: ${CAUSES[code ?? ""] ?? (error as Error).message}`);
}
