import { groupBy } from '@/lib/lists/group-by';
import { extendsKey } from '../description';
import type { ImportedRow, RowIdentity } from './imported-rows';

/** How many rows of one day and amount are compared piece by piece. */
const MAX_COMPARED = 50;

const movement = (row: RowIdentity): string => `${row.account_id} ${row.date} ${row.amount}`;

const isOwnId = ({ reference }: RowIdentity): boolean => Boolean(reference) && !/^\d{1,4}$/.test(reference ?? '');

/** Pairs rows with earlier ones, each at most once: two equal purchases need two earlier rows to both be duplicates. */
class Pairing<Row extends RowIdentity> {
  readonly pairs = new Map<Row, ImportedRow>();
  private readonly used = new Set<unknown>();

  constructor(
    private readonly rows: readonly Row[],
    private readonly earlier: readonly ImportedRow[],
  ) {}

  /** One transaction may be known under two texts, from statements in two formats. */
  private static token(seen: ImportedRow): unknown {
    return seen.transaction_id === null ? seen : `${seen.account_id} ${seen.transaction_id}`;
  }

  by(keyOf: (row: RowIdentity) => string | null, fits = (_row: Row, _seen: ImportedRow): boolean => true): void {
    const isFree = (seen: ImportedRow): boolean => !this.used.has(Pairing.token(seen));
    const groups = groupBy(this.earlier.filter(isFree), keyOf);
    groups.delete(null);
    if (groups.size === 0) return;
    for (const row of this.rows) {
      const group = this.pairs.has(row) ? undefined : groups.get(keyOf(row));
      const seen = group?.slice(-MAX_COMPARED).findLast((one) => isFree(one) && fits(row, one));
      if (!group || !seen) continue;
      group.splice(group.lastIndexOf(seen), 1);
      this.pairs.set(row, seen);
      this.used.add(Pairing.token(seen));
    }
  }
}

/** The rows that an earlier import already brought, each with its earlier self. */
export function findDuplicates<Row extends RowIdentity>(
  rows: readonly Row[],
  earlier: readonly ImportedRow[],
): Map<Row, ImportedRow> {
  const pairing = new Pairing(rows, earlier);
  // Some banks number each file from 1, so an id counts only with its day and amount.
  pairing.by((row) => row.reference && `${movement(row)} ${row.reference}`);
  pairing.by((row) => `${movement(row)} ${row.text}`);
  pairing.by(movement, (row, seen) => extendsKey(row.text, seen.text));

  // Equal rows under other ids are other purchases, as when two statements meet within one day. But where ids differ
  // on several days, or for a whole file, or are only row numbers, the bank makes them anew for each download.
  const { pairs } = pairing;
  const renamed = [...pairs].flatMap(([row, seen]) =>
    isOwnId(row) && isOwnId(seen) && row.reference !== seen.reference ? row : [],
  );
  const oneDay = new Set(renamed.map((row) => row.date)).size === 1;
  if (oneDay && (renamed.length < rows.length || rows.length === 1)) for (const row of renamed) pairs.delete(row);
  return pairs;
}
