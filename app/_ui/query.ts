/** A page's `searchParams`. */
export type Query = Record<string, string | string[] | undefined>;

export function toSearchParams(query: Query): URLSearchParams {
  return new URLSearchParams(
    Object.entries(query).flatMap(([name, values = []]) => [values].flat().map((value) => [name, value])),
  );
}
