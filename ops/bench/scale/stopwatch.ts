import type { Fetch } from '@/tests/support/http-user';
import { median } from '../runner/measure';

/** Collects times under labels. */
export class Stopwatch {
  readonly #times = new Map<string, number[]>();

  async time<Result>(label: string, work: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    const result = await work();
    this.#times.set(label, [...(this.#times.get(label) ?? []), performance.now() - start]);
    return result;
  }

  /** In milliseconds. The first quarter of a label's runs only warms the code up. */
  get medians(): Map<string, number> {
    return new Map([...this.#times].map(([label, times]) => [label, median(times.slice(times.length / 4))]));
  }
}

/** The whole body, since an answer that streams can fail behind a 200. */
export async function succeeded(pending: Promise<Response>): Promise<string> {
  const response = await pending;
  const body = await response.text();
  if (!response.ok || /"isError":true|^(data: \{"type":"error"|\{"error")/m.test(body))
    throw new Error(`${response.url}: ${body.slice(0, 300)}`);
  return body;
}

type Options = Parameters<Fetch>[1] & { id?: string | number; note?: string };

export type Send = (route: string, options?: Options) => Promise<string>;

/** Sends and times a route, named as in `PATCH /api/v1/accounts/[id]`, to the last byte of its answer. */
export function sender(watch: Stopwatch, fetch: Fetch): Send {
  return (route, { id, note, ...init } = {}) => {
    const [method, path = ''] = route.split(' ');
    const label = note ? `${route} (${note})` : route;
    return watch.time(label, () => succeeded(fetch(path.replace(/\[.*\]/, `${id}`), { method, ...init })));
  };
}
