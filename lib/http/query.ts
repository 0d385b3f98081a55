import { fromEntries } from '@/lib/input/parse-input';

/** The address's query as raw input. A repeated name gives a list. */
export function readQuery(request: Request): Record<string, unknown> {
  return fromEntries(new URL(request.url).searchParams);
}
