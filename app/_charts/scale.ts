export interface Scale {
  /** Round values from the bottom of the plot to its top, evenly spaced. */
  ticks: number[];
  /** How far up the plot a value is, from 0 to 100. */
  percent: (value: number) => number;
}

const ROUND_STEPS = [1, 2, 5, 10];
const MOST_INTERVALS = 4;

/** Floats are safe here: they only place marks, and every figure shown is the decimal string itself. */
export function scaleFor(values: readonly number[]): Scale {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  // An axis shows three digits, so a nearly level line gets room above and below it.
  const room = Math.max(0, Math.abs(high) / 20 - (high - low)) / 2;
  const [least, most] = [low - room, high + room];
  const span = most - least || MOST_INTERVALS;
  const magnitude = 10 ** Math.floor(Math.log10(span / MOST_INTERVALS));
  const step = magnitude * (ROUND_STEPS.find((round) => round * magnitude * MOST_INTERVALS >= span) ?? 10);
  const first = Math.floor(least / step);
  const intervals = Math.max(Math.ceil(most / step) - first, 1);
  return {
    ticks: Array.from({ length: intervals + 1 }, (_, index) => (first + index) * step || 0),
    percent: (value) => Math.round(((value / step - first) / intervals) * 10_000) / 100,
  };
}
