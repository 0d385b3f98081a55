import { publicJson, type ResultEntry } from './entries';

const COMPACT_CHARACTERS = 3_000;

function cutLists(value: unknown, most: number): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (!Array.isArray(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, cutLists(field, most)]));
  }
  // A list of ids is short, and is what a later message refers to.
  if (typeof value[0] !== 'object') return value;
  const rest = value.length > most ? [{ rows_left_out: value.length - most }] : [];
  return [...value.slice(0, most).map((item) => cutLists(item, most)), ...rest];
}

/** A result as the model reads it. It names its tool, since some chat templates show results without their ids. */
export function wholeResult({ name, ok, summary, data, code, _detail }: ResultEntry): string {
  return publicJson({ ok, tool: name, summary, data: data ?? undefined, code, ..._detail });
}

/** A result of an earlier step or turn: its totals and ids, and as many rows as fit in a small space. */
export function compactResult(result: ResultEntry): string {
  let text = wholeResult(result);
  for (const most of [25, 10, 3, 0]) {
    if (text.length > COMPACT_CHARACTERS) text = wholeResult({ ...result, data: cutLists(result.data, most) });
  }
  return text;
}
