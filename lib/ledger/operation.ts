import type { z } from 'zod';
import type { Messages } from '@/lib/i18n/translator';
import { parseInput } from '@/lib/input/parse-input';
import type { Ledger } from './ledger';

export interface Outcome<Data> {
  /** One line in the user's language. */
  summary: string;
  data: Data;
}

export type OperationName = keyof Messages['ledger']['operations'];

export interface WriteOutcome<Data> extends Outcome<Data> {
  /** What the change log calls it. */
  operation: OperationName;
  undoes?: number[];
}

/** Takes input as any interface sends it, and throws a `Refusal` for what it cannot take. */
export interface Read<Data = unknown> {
  (ledger: Ledger, raw?: unknown): Promise<Outcome<Data>>;
  schema: z.ZodType;
}

export interface Write<Data extends object = object> {
  schema: z.ZodType;
  run(ledger: Ledger, raw: unknown): Promise<WriteOutcome<Data>>;
  /** Equal for two inputs that ask for the same write. */
  identify(ledger: Ledger, raw: unknown): unknown;
}

export function defineRead<Schema extends z.ZodType, Data>(
  schema: Schema,
  run: (ledger: Ledger, input: z.output<Schema>) => Promise<Outcome<Data>>,
): Read<Data> {
  const read = async (ledger: Ledger, raw: unknown = {}): Promise<Outcome<Data>> =>
    run(ledger, parseInput(schema, raw, ledger.t));
  return Object.assign(read, { schema });
}

export function defineWrite<Schema extends z.ZodType, Data extends object>(
  schema: Schema,
  run: (ledger: Ledger, input: z.output<Schema>) => Promise<WriteOutcome<Data>>,
  identify: (ledger: Ledger, input: z.output<Schema>) => unknown = (_ledger, input) => input,
): Write<Data> {
  return {
    schema,
    run: async (ledger, raw) => run(ledger, parseInput(schema, raw, ledger.t)),
    identify: (ledger, raw) => identify(ledger, parseInput(schema, raw, ledger.t)),
  };
}
