export interface Row {
  work: string;
  value: number;
  unit: string;
  /** `timesBetter` is judged against `peer`. */
  target?: { under: number } | { atLeast: number } | { timesBetter: number };
  /** Measured in this same run, in the same unit. Leave it out without `--peers`. */
  peer?: { name: string; value: number };
  higherIsBetter?: boolean;
}

export const figure = (value: number): string =>
  value.toLocaleString('en', value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });

function ratioOf({ value, peer, higherIsBetter }: Row): number | undefined {
  if (peer) return higherIsBetter ? value / peer.value : peer.value / value;
}

function judge(row: Row): [target: string, verdict: string] {
  const { target, value, unit } = row;
  const verdict = (met: boolean): string => (met ? 'met' : 'MISSED');
  if (!target) return ['', ''];
  if ('under' in target) return [`under ${figure(target.under)} ${unit}`, verdict(value < target.under)];
  if ('atLeast' in target) return [`at least ${figure(target.atLeast)} ${unit}`, verdict(value >= target.atLeast)];
  const ratio = ratioOf(row);
  return [
    `${target.timesBetter}× better`,
    ratio === undefined ? 'needs --peers' : verdict(ratio >= target.timesBetter),
  ];
}

function cells(row: Row): string[] {
  const { work, value, unit, peer } = row;
  const ratio = ratioOf(row);
  return [
    work,
    `${figure(value)} ${unit}`,
    peer ? `${peer.name}: ${figure(peer.value)} ${unit}` : '',
    ratio === undefined ? '' : `${figure(ratio)}×`,
    ...judge(row),
  ];
}

/** Also aligned for a terminal. */
export function markdownTable(head: string[], body: string[][]): string {
  const widths = head.map((title, column) => Math.max(title.length, ...body.map((line) => line[column]?.length ?? 0)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((line) => `| ${line.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`)
    .join('\n');
}

export function table(rows: Row[]): string {
  return markdownTable(['work', 'Daftar', 'peer', 'ratio', 'target', 'result'], rows.map(cells));
}
