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
  const [least, most] = values.length ? [Math.min(...values), Math.max(...values)] : [0, 0];
  // An axis shows three digits, so it cannot tell apart values that are closer than this.
  const span = Math.max(most - least, Math.abs(most) / 20, Math.abs(least) / 20) || MOST_INTERVALS;
  const magnitude = 10 ** Math.floor(Math.log10(span / MOST_INTERVALS));
  const step = magnitude * (ROUND_STEPS.find((round) => round * magnitude * MOST_INTERVALS >= span) ?? 10);
  const first = Math.floor(least / step);
  const intervals = Math.max(Math.ceil(most / step) - first, 1);
  return {
    ticks: Array.from({ length: intervals + 1 }, (_, index) => (first + index) * step || 0),
    percent: (value) => Math.round(((value / step - first) / intervals) * 10_000) / 100,
  };
}
