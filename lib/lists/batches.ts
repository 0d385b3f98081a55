/** For database work: large enough that planning costs nothing, small enough for steady progress and little memory. */
const BATCH_SIZE = 5000;

export function* batches<Item>(items: readonly Item[], size = BATCH_SIZE): Generator<Item[]> {
  for (let from = 0; from < items.length; from += size) yield items.slice(from, from + size);
}
