import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import type { ChangeSource } from '@/db/tables/ledger';
import type { UserHandle } from '@/db/user-handle';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import { fold } from '@/lib/text/fold';
import { type Ledger, openLedger } from '../ledger';
import type { Outcome, Write } from '../operation';
import { lockLedger } from '../session';
import { changedRows, fingerprintOf } from './describe-change';
import { type ChangePreview, labelOf, PREVIEW_ROWS } from './list-changes';
import { type Committed, recordChange } from './record-change';

/** The rows that one reply may change before the user is asked. */
const REPLY_ROW_ALLOWANCE = 200;

/** Who asks for a write on the user's behalf. Make one for each attempt at a request. */
export interface Writer {
  userId: string;
  source: ChangeSource;
  /** False when the user acts in person, with their cookie: `ask` mode then holds nothing back. */
  delegated: boolean;
  /** A call already committed under this id, by an earlier attempt, is answered from the log. */
  requestId?: string;
  /** The id may stand for one call only, as an Idempotency-Key does. */
  singleCall?: boolean;
  /** Filled here with this attempt's own changes, which are not repeats: two coffees in one reply are two rows. */
  ownChanges?: Set<number>;
}

export interface Written extends Outcome<{ change_id: number }> {
  /** An earlier attempt had committed it. */
  repeated?: true;
}

/** A valid write that waits for the user. Nothing of it is stored. */
export interface HeldWrite {
  held: true;
  summary: string;
  preview: ChangePreview;
  fingerprint: string;
}

/** The user's yes to a held write. */
export interface Approval {
  fingerprint: string;
  /** Runs in the write's own transaction, so a `Refusal` for an approval no longer pending takes the write back. */
  settle?(ledger: Ledger, written: Written): Promise<void>;
}

export interface CommittedCall extends Written {
  name: string;
  arguments: unknown;
  undone: boolean;
}

/** Thrown so that the trial run is rolled back. */
class Hold extends Error {
  constructor(readonly write: HeldWrite) {
    super('Held for approval');
  }
}

function callKey(name: string, identity: unknown): string {
  const normalised = JSON.stringify([name, identity], (_key, value) => {
    if (typeof value === 'bigint') return String(value);
    return typeof value === 'string' ? fold(value).replace(/^(-?\d+)(?:\.0*|(\.\d*[1-9])0*)$/, '$1$2') : value;
  });
  return createHash('sha256').update(normalised).digest('base64url');
}

async function callsUnder(
  { db, userId }: UserHandle,
  requestId: string,
): Promise<(CommittedCall & { key: string; rowCount: number })[]> {
  const rows = await db
    .selectFrom('changes')
    .select(['call_key', 'row_count', 'undone_by', sql<Omit<CommittedCall, 'undone'>>`result`.as('result')])
    .where('user_id', '=', userId)
    .where('request_id', '=', requestId)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row.result,
    undone: row.undone_by !== null,
    key: row.call_key ?? '',
    rowCount: row.row_count,
  }));
}

/** What was committed under a request id, oldest first. */
export async function committedCalls(handle: UserHandle, requestId: string): Promise<CommittedCall[]> {
  return (await callsUnder(handle, requestId)).map(({ key: _key, rowCount: _rowCount, ...call }) => call);
}

function replay({ summary, data }: Written): Written {
  return { summary, data, repeated: true };
}

async function hold(ledger: Ledger, { operation, rowCount, data }: Committed<object>): Promise<Hold> {
  const shown = await changedRows(await openLedger(ledger), [data.change_id], PREVIEW_ROWS);
  const label = labelOf(ledger, operation, rowCount);
  const preview = { operation, label, row_count: rowCount, rows: shown.get(data.change_id) ?? [] };
  return new Hold({ held: true, summary: label, preview, fingerprint: await fingerprintOf(ledger, data.change_id) });
}

async function attempt(
  ledger: Ledger,
  writer: Writer,
  name: string,
  write: Write,
  raw: unknown,
  approval?: Approval,
): Promise<Written> {
  const { source, requestId, delegated } = writer;
  const earlier = requestId === undefined ? [] : await callsUnder(ledger, requestId);
  // Each approval is its own yes, and settling it already makes it run once.
  const repeats = !approval || writer.singleCall;
  const repeatable = earlier.filter(
    (other) => repeats && other.name === name && !writer.ownChanges?.has(other.data.change_id),
  );
  // The words come first: a later rule, rename or archive changes what they resolve to, but not what was asked.
  const worded = (input: unknown): string => callKey(name, parseInput(write.schema, input, ledger.t));
  const resent = repeatable.find((other) => worded(other.arguments) === worded(raw));
  if (resent) return replay(resent);
  const call =
    requestId === undefined
      ? undefined
      : { requestId, name, arguments: raw, key: callKey(name, write.identify(ledger, raw)) };
  const reworded = repeatable.find(({ key }) => key === call?.key);
  if (reworded) return replay(reworded);
  if (writer.singleCall && earlier.length > 0) throw new Refusal('CONFLICT', ledger.t('ledger.change.keyReused'));

  const committed = await recordChange(ledger, { source, call }, () => write.run(ledger, raw));
  const { summary, data, rowCount } = committed;
  if (approval) {
    if (approval.fingerprint === (await fingerprintOf(ledger, data.change_id))) return { summary, data };
    throw new Refusal('CONFLICT', ledger.t('ledger.change.stale'), { hint: ledger.t('ledger.change.staleHint') });
  }
  const rowsInReply = earlier.reduce((sum, other) => sum + other.rowCount, rowCount);
  const asks = ledger.profile.write_mode === 'ask' || (source === 'assistant' && rowsInReply > REPLY_ROW_ALLOWANCE);
  if (delegated && asks) throw await hold(ledger, committed);
  return { summary, data };
}

/** Commits a write, answers it from the log if it repeats one, or holds it back with an exact preview. */
export async function attemptWrite(
  writer: Writer,
  name: string,
  write: Write,
  raw: unknown,
  approval?: Approval,
): Promise<Written | HeldWrite> {
  try {
    const written = await lockLedger(writer.userId, async (ledger) => {
      const result = await attempt(ledger, writer, name, write, raw, approval);
      await approval?.settle?.(ledger, result);
      return result;
    });
    if (!written.repeated) writer.ownChanges = (writer.ownChanges ?? new Set()).add(written.data.change_id);
    return written;
  } catch (error) {
    if (error instanceof Hold) return error.write;
    throw error;
  }
}
