import { MAX_ROWS } from '../limits';
import type { Listing } from '../statement';
import { Unreadable } from '../unreadable';

/** Gathers the records of a structured file by account, and numbers them through the whole file. */
export class AccountListings {
  private readonly listings = new Map<string, Listing>();
  private count = 0;

  constructor(private readonly traits: Pick<Listing, 'signed' | 'ungrouped'>) {}

  of(account: string): Listing {
    const listing = this.listings.get(account) ?? { name: account, entries: [], skipped: [], ...this.traits };
    this.listings.set(account, listing);
    return listing;
  }

  nextLine(): number {
    if (++this.count > MAX_ROWS) throw new Unreadable('tooManyRows');
    return this.count;
  }

  all(): Listing[] {
    return [...this.listings.values()].filter(({ entries, skipped }) => entries.length + skipped.length > 0);
  }
}
