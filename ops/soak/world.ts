import type { Instance } from '@/tests/support/instance';
import type { Provider } from '@/tests/support/provider/server';
import { Book } from './book';
import { Tally } from './tally';

/** Connections that an outage broke are found and replaced within this time. */
const RECOVERY_MS = 3000;

/** All that the users and the faults of one soak share. */
export class World {
  readonly book = new Book();
  readonly tally = new Tally();
  readonly instances: Instance[] = [];
  /** Whether the provider fails and clients drop. */
  troubled = false;
  #calmSince = 0;

  constructor(
    readonly provider: Provider,
    readonly random: () => number,
  ) {}

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.random() * items.length)] as Item;
  }

  async outage(what: string, cause: () => Promise<void>): Promise<void> {
    this.tally.count(what);
    this.#calmSince = Number.POSITIVE_INFINITY;
    await cause();
    this.#calmSince = Date.now() + RECOVERY_MS;
  }

  /** Notes a failed request, which only an outage since it was sent can excuse. */
  failure(what: string, sentAt: number): void {
    if (sentAt < this.#calmSince) this.tally.count('requests that an outage failed');
    else this.tally.fail('nothing failed outside an outage', what);
  }
}
