import type { WireMessage } from './script';

const PLACEHOLDER = /\{\{(?:(\d+):)?([\w.*]+)\}\}/g;

function pick(value: unknown, [key, ...rest]: string[]): unknown {
  if (key === undefined) return value;
  if (key === '*') return (value as unknown[]).map((item) => pick(item, rest));
  return pick((value as Record<string, unknown> | undefined)?.[key], rest);
}

/** Fills a step in from the tool results of its turn, as a model would read them. */
export function fillIn<Value>(value: Value, turn: WireMessage[]): Value {
  const results = turn.filter((message) => message.role === 'tool');
  const lookUp = (index: string | undefined, path = ''): unknown =>
    pick(JSON.parse(results.at(Number(index ?? -1))?.content ?? 'null'), path.split('.'));
  return JSON.parse(JSON.stringify(value), (_key, field) => {
    if (typeof field !== 'string' || !field.includes('{{')) return field;
    const [whole] = field.matchAll(PLACEHOLDER);
    if (whole?.[0] === field) return lookUp(whole[1], whole[2]);
    return field.replace(PLACEHOLDER, (_match, index, path) => String(lookUp(index, path)));
  });
}
