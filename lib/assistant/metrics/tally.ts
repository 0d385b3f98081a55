import { type RawBuilder, sql } from 'kysely';
import type { Locale } from '@/lib/i18n/locales';
import type { StepReport } from '../reply/parts-to-frames';
import { languageIn } from './language';

export type MetricName =
  | 'reply'
  | 'model'
  | 'tool_call'
  | 'tool_error'
  | 'provider_error'
  | 'first_token_ms'
  | 'steps'
  | 'tokens'
  | 'reasoning_language'
  | 'reply_language';

/** For servers that report no usage. */
const CHARACTERS_PER_TOKEN = 3;

/** What one reply and its sub-agents add to the metrics. Labels come from closed sets, never from a user or a model. */
export class Tally {
  private readonly counts = new Map<string, { name: MetricName; label: string; count: number }>();
  private readonly startedAt = performance.now();
  private reasoning = '';
  private hasShown = false;
  steps = 0;
  inputTokens = 0;
  outputTokens = 0;

  count(name: MetricName, label: string, by = 1): void {
    const key = `${name} ${label}`;
    this.counts.set(key, { name, label, count: (this.counts.get(key)?.count ?? 0) + by });
  }

  step({ text, reasoning, inputTokens, outputTokens }: StepReport, promptSize: () => number): void {
    const estimate = (characters: number): number => Math.ceil(characters / CHARACTERS_PER_TOKEN);
    this.steps += 1;
    this.inputTokens += inputTokens ?? estimate(promptSize());
    this.outputTokens += outputTokens ?? estimate(text.length + reasoning.length);
    this.reasoning ||= reasoning;
  }

  /** The model has given the user something to see. Two digits of the wait keep the rows few, and are within 5%. */
  shown(): void {
    if (this.hasShown) return;
    this.hasShown = true;
    this.count('first_token_ms', String(Math.ceil(Number((performance.now() - this.startedAt).toPrecision(2)))));
  }

  /** Adds what can only be known at the end of a model's reply. */
  close(message: string, reply: string, locale: Locale): void {
    this.count('steps', String(this.steps));
    this.count('tokens', 'input', this.inputTokens);
    this.count('tokens', 'output', this.outputTokens);
    const asked = languageIn(message, locale) ?? locale;
    const compare = (name: MetricName, text: string): void => {
      const language = languageIn(text, asked === 'other' ? locale : asked);
      if (language) this.count(name, language === asked ? 'same' : 'other');
    };
    compare('reasoning_language', this.reasoning);
    compare('reply_language', reply);
  }

  /** One statement that does not wait for the disk. Rows are locked in order, so two replies cannot deadlock. */
  storing(): RawBuilder<unknown> {
    return sql`
      insert into metrics as old
      select (now() at time zone 'UTC')::date, name, label, count
      from json_to_recordset(${JSON.stringify([...this.counts.values()])}) as added (name text, label text, count bigint)
      order by name, label
      on conflict (day, name, label) do update set count = old.count + excluded.count
      returning set_config('synchronous_commit', 'off', true)
    `;
  }
}
