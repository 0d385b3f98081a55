import type { Option } from './field';

export function byId({ id, name }: { id: number; name: string }): Option {
  return { value: String(id), label: name };
}

/** Rows name their account and category, and the ledger takes either by name. */
export function byName({ name }: { name: string }): Option {
  return { value: name, label: name };
}
