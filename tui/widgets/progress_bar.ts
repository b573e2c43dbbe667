import type { Line } from "../terminal/style.ts";

/** `share` runs from 0 to 1. The two parts differ in their characters too, for want of colour. */
export function progressBar(share: number, width: number): Line {
  const filled = Math.floor(Math.max(0, Math.min(share, 1)) * width);
  return [
    { text: "▇".repeat(filled), style: { fg: "cyan" } },
    { text: "▁".repeat(width - filled), style: { dim: true } },
  ];
}
