import type { z } from 'zod';
import type { Translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { type Backup, FORMAT, type ListName, RECORDS, settingsInBackup, VERSION } from './format';

/** More than any real backup of that size has. `JSON.parse` needs far more memory for `{}` than its two bytes. */
const MAX_BRACKETS = 5_000_000;
const MAX_COMMAS = 25_000_000;

/** What every page loads, so a restore keeps to the limits of the ledger's own forms. */
const MAX_RECORDS: Partial<Record<ListName, number>> = { accounts: 101, categories: 200, rules: 500, recurring: 200 };

export function damagedBackup(t: Translator, where: string): Refusal {
  return new Refusal('UNREADABLE_FILE', t('statements.backup.damaged', { where }));
}

function isTooDense(bytes: Buffer): boolean {
  const counts = new Uint32Array(256);
  for (let at = 0; at < bytes.length; at++) (counts[bytes[at] as number] as number)++;
  const count = (character: string): number => counts[character.charCodeAt(0)] ?? 0;
  return count('{') + count('[') > MAX_BRACKETS || count(',') > MAX_COMMAS;
}

function parseJson(bytes: Buffer): Record<string, unknown> {
  try {
    return Object(JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
  } catch {
    return {};
  }
}

/** A field that is null is one that is left out. */
function withoutNulls(record: unknown): unknown {
  const fields = Object(record);
  for (const name in fields) fields[name] ??= undefined;
  return record;
}

/** Checks every record's shape, and names the first one that is wrong. */
export function parseBackup(bytes: Buffer, t: Translator): Backup {
  if (isTooDense(bytes)) throw new Refusal('TOO_LARGE', t('statements.backup.tooLarge'));
  const file = parseJson(bytes);
  if (file.format !== FORMAT) throw new Refusal('UNREADABLE_FILE', t('statements.backup.notABackup'));
  if (file.version !== VERSION)
    throw new Refusal('UNREADABLE_FILE', t('statements.backup.otherVersion', { version: VERSION }));

  const checked = (schema: z.ZodType, value: unknown, where: string): unknown => {
    const parsed = schema.safeParse(value);
    if (parsed.success) return parsed.data;
    throw damagedBackup(t, [where, ...(parsed.error.issues[0]?.path ?? [])].join('.'));
  };
  const lists = Object.entries(RECORDS).map(([name, schema]) => {
    const records = file[name];
    if (!Array.isArray(records) || records.length > (MAX_RECORDS[name as ListName] ?? records.length))
      throw damagedBackup(t, name);
    // In place, so that a large backup is not held twice.
    for (const [index, record] of records.entries())
      records[index] = checked(schema, withoutNulls(record), `${name}.${index}`);
    return [name, records];
  });
  return { settings: checked(settingsInBackup, file.settings, 'settings'), ...Object.fromEntries(lists) };
}
