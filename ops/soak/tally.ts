const CHECKS = [
  'every acknowledged write exists exactly once',
  "nobody saw or changed another user's row",
  'every stream ended',
  'nothing failed outside an outage',
  'memory and connections are back to rest',
] as const;

export type Check = (typeof CHECKS)[number];

/** What happened in one soak, and each way in which a check failed. */
export class Tally {
  readonly counts = new Map<string, number>();
  readonly failures = new Map<Check, string[]>(CHECKS.map((check) => [check, []]));

  count(what: string, times = 1): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + times);
  }

  fail(check: Check, detail: string): void {
    this.failures.get(check)?.push(detail);
  }

  get passed(): boolean {
    return [...this.failures.values()].every((details) => details.length === 0);
  }

  toString(): string {
    const counts = [...this.counts].sort().map(([what, count]) => `${count.toLocaleString('en').padStart(9)}  ${what}`);
    const checks = [...this.failures].flatMap(([check, details]) => [
      details.length === 0 ? `   passed  ${check}` : `   FAILED  ${check} (${details.length})`,
      ...details.slice(0, 10).map((detail) => `             ${detail}`),
    ]);
    return [...counts, '', ...checks].join('\n');
  }
}
