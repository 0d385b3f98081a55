import { sql } from 'kysely';
import { z } from 'zod';
import { database } from '@/db/database';
import type { Translator } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import type { MetricName } from './tally';

export const METRIC_DAYS = 90;

const schema = z.strictObject({ days: z.int().min(1).max(METRIC_DAYS).default(30) });

type Counts = Record<string, number>;

interface Spread {
  count: number;
  mean: number | null;
  p50: number | null;
  p95: number | null;
}

interface Share {
  checked: number;
  other_language: number;
  rate: number | null;
}

export interface MetricsReport {
  days: number;
  replies: { total: number; by_outcome: Counts; by_model: Counts };
  tools: { name: string; calls: number; errors: number; errors_by_code: Counts }[];
  provider_errors: Counts;
  time_to_first_token_ms: Spread;
  steps: Spread;
  tokens: { input: number; output: number };
  language: { reasoning: Share; reply: Share };
}

const total = (counts: Counts): number => Object.values(counts).reduce((sum, count) => sum + count, 0);

function spreadOf(counts: Counts): Spread {
  const count = total(counts);
  const rows = Object.entries(counts)
    .map(([value, times]) => ({ value: Number(value), times }))
    .sort((one, other) => one.value - other.value);
  const percentile = (share: number): number | null => {
    let seen = 0;
    const reached = rows.find(({ times }) => {
      seen += times;
      return seen >= share * count;
    });
    return reached?.value ?? null;
  };
  const sum = rows.reduce((soFar, { value, times }) => soFar + value * times, 0);
  return { count, mean: count ? sum / count : null, p50: percentile(0.5), p95: percentile(0.95) };
}

function shareOf({ same = 0, other = 0 }: Counts): Share {
  return { checked: same + other, other_language: other, rate: same + other ? other / (same + other) : null };
}

/** The whole installation's counts over the last `days` UTC days, today included. For admins only. */
export async function metricsReport(raw: unknown, t: Translator): Promise<MetricsReport> {
  const { days } = parseInput(schema, raw, t);
  const { rows } = await sql<{ name: MetricName; label: string; count: number }>`
    select name, label, sum(count)::float8 as count from metrics
    where day > (now() at time zone 'UTC')::date - ${days}::integer
    group by name, label order by count desc, label
  `.execute(await database());
  const counts = (name: MetricName, prefix = ''): Counts =>
    Object.fromEntries(
      rows
        .filter((row) => row.name === name && row.label.startsWith(prefix))
        .map((row) => [row.label.slice(prefix.length), row.count]),
    );
  return {
    days,
    replies: { total: total(counts('reply')), by_outcome: counts('reply'), by_model: counts('model') },
    tools: Object.entries(counts('tool_call')).map(([name, calls]) => {
      const errors_by_code = counts('tool_error', `${name} `);
      return { name, calls, errors: total(errors_by_code), errors_by_code };
    }),
    provider_errors: counts('provider_error'),
    time_to_first_token_ms: spreadOf(counts('first_token_ms')),
    steps: spreadOf(counts('steps')),
    tokens: { input: 0, output: 0, ...counts('tokens') },
    language: { reasoning: shareOf(counts('reasoning_language')), reply: shareOf(counts('reply_language')) },
  };
}
