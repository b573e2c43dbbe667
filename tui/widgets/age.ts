import { counted } from "../../lib/core/text.ts";

/** `5 min`, `3 hours` or `2 days`. */
export function ageOf(ms: number): string {
  const minutes = Math.max(1, Math.floor(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return counted(Math.floor(hours / 24), "day");
  return hours > 0 ? counted(hours, "hour") : `${minutes} min`;
}
