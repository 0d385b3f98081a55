/** Keys for a list whose items have no id, and never move. */
export function numbered<Item>(items: readonly Item[]): [key: number, item: Item][] {
  return [...items.entries()];
}
