import { abs, type Minor } from '@/lib/money/decimal';

export interface BalancedRow {
  line: number;
  amount: Minor;
  balance: Minor | undefined;
}

export interface Links {
  held: number;
  /** The lines whose balance does not follow from the one before. */
  broken: number[];
  /** One of them would hold with its sign or its decimal mark elsewhere. */
  misread: boolean;
}

function isMisread(amount: Minor, change: Minor): boolean {
  const [one, other] = [abs(amount), abs(change)];
  return [1n, 10n, 100n, 1000n].some((scale) => one === other * scale || one * scale === other);
}

function follow(rows: BalancedRow[]): Links {
  const links: Links = { held: 0, broken: [], misread: false };
  let before: Minor | undefined;
  let sum = 0n;
  for (const { line, amount, balance } of rows) {
    sum += amount;
    // Some banks give only each day's last balance.
    if (balance === undefined) continue;
    if (before !== undefined && before + sum === balance) links.held++;
    else if (before !== undefined) {
      links.broken.push(line);
      links.misread ||= sum !== 0n && isMisread(sum, balance - before);
    }
    [before, sum] = [balance, 0n];
  }
  return links;
}

/** True if the rows form one chain in some order: banks often list a day's rows in another than they booked them. */
function chainsInSomeOrder(rows: BalancedRow[]): boolean {
  const unused = new Map<Minor | undefined, number>();
  for (const { balance } of rows) unused.set(balance, (unused.get(balance) ?? 0) + 1);
  const starts = rows.filter(({ amount, balance = 0n }) => {
    const left = unused.get(balance - amount) ?? 0;
    unused.set(balance - amount, left - 1);
    return left <= 0;
  });
  return !unused.has(undefined) && starts.length <= 1;
}

/** Follows the balance from the top and from the bottom, and reports the better of the two. */
export function balanceLinks(rows: BalancedRow[]): Links {
  const down = follow(rows);
  if (down.broken.length === 0) return down;
  const up = follow(rows.toReversed());
  return up.held > down.held || (up.held === down.held && up.misread) ? up : down;
}

export function holdsInAnyOrder(rows: BalancedRow[], links: Links): boolean {
  return links.broken.length === 0 || (rows.length > 2 && chainsInSomeOrder(rows));
}

/**
 * For amounts with no sign: the change in the balance at each line, if every change has its row's size. The oldest
 * row has one only where the opening balance is known.
 */
export function balanceChanges(
  rows: BalancedRow[],
  opening: Minor | undefined,
  newestFirst: boolean,
): Map<number, Minor> | undefined {
  for (const ordered of newestFirst ? [rows.toReversed(), rows] : [rows, rows.toReversed()]) {
    const changes = new Map<number, Minor>();
    const fits = ordered.every(({ line, amount, balance }, index) => {
      const before = index === 0 ? opening : ordered[index - 1]?.balance;
      const fitting = balance !== undefined && before !== undefined && abs(balance - before) === amount;
      if (fitting) changes.set(line, balance - before);
      return fitting || index === 0;
    });
    if (fits && changes.size > 0) return changes;
  }
  return undefined;
}
