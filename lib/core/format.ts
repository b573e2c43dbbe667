/** `1 game`, `2 games`, `1,000 games`. */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${withCommas(count)} ${count === 1 ? singular : plural}`;
}

/** By hand, because the first use of `Intl` adds noticeably to a command's start-up. */
export function withCommas(integer: number): string {
  return String(integer).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A share from 0 to 1 as `45%`, never rounded to none or all: those are `<1%` and `>99%`. */
export function formatPercent(share: number, decimals = 0): string {
  const written = (percent: number): string => `${percent.toFixed(decimals)}%`;
  const step = 10 ** -decimals;
  const text = written(100 * share);
  if (share > 0 && text === written(0)) return `<${written(step)}`;
  return share < 1 && text === written(100) ? `>${written(100 - step)}` : text;
}
