export type Query = Record<string, string | string[] | undefined>;

export interface PageWithQuery {
  searchParams: Promise<Query>;
}

type Argument = string | number | readonly (string | number)[] | null | undefined;

/** A path with its query. A list repeats its name, and what is unset is left out. */
export function linkTo(path: string, query: Record<string, Argument>): string {
  const entries = Object.entries(query).flatMap(([name, value]) =>
    [value ?? []].flat().map((item) => [name, String(item)]),
  );
  return entries.length ? `${path}?${new URLSearchParams(entries)}` : path;
}

/** The transactions page, filtered by the list tool's arguments. */
export function rowsLink(filters: Record<string, Argument>): string {
  return linkTo('/transactions', filters);
}
