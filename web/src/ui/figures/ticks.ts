/** About `count` round numbers, evenly spaced, from at most `low` to at least `high`. */
export function ticks(low: number, high: number, count: number, finest = 0): number[] {
  const rough = Math.max((high - low || Math.abs(high) || 1) / count, finest);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const flat = low === high ? 1 : 0;
  const first = Math.floor(low / step) - flat;
  const last = Math.ceil(high / step) + flat;
  return Array.from({ length: last - first + 1 }, (_, i) => +((first + i) * step).toPrecision(12));
}
