export type RequestHeaders = Pick<Headers, 'get' | 'has'>;

/** The items of a comma-separated header, such as those that each proxy adds to. */
export function valuesOf(headers: RequestHeaders, name: string): string[] {
  return (headers.get(name) ?? '')
    .split(',')
    .map((value) => value.trim())
    .filter(Boolean);
}
