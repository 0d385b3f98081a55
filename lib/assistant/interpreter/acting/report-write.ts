import type { TransactionView } from '@/lib/ledger/transactions/view';
import type { ToolResult } from '../conversation';
import type { Scene } from '../scene';
import { plainText } from '../wording/markdown';
import { rowsTable } from '../wording/rows-table';

const READS = ['ListTransactions', 'SummarizeTransactions', 'GetOverview'];

interface Written {
  transactions?: TransactionView[];
  updated?: TransactionView[];
}

/** After a write or a failure there is nothing more to call. */
export function endsTurn({ name, ok }: ToolResult): boolean {
  return !ok || !READS.includes(name);
}

/** Says what a result confirms and no more. It needs no memory of the command, so it also serves after an approval or a retry. */
export function report(result: ToolResult, scene: Scene): string {
  const { say } = scene;
  if (result.code === 'DECLINED') return say('declined');
  if (!result.ok) return `${say('failed')} ${plainText(result.message ?? result.summary ?? '')}`.trim();
  if (result.name === 'UndoChange')
    return scene.voice.locale === scene.profile.locale ? plainText(result.summary ?? '') : say('undone');
  // A retry can show a write that a real model made before its provider failed.
  if (!result.name.endsWith('Transactions')) return plainText(result.summary ?? '');
  const { transactions, updated } = (result.data ?? {}) as Written;
  const rows = transactions ?? updated ?? [];
  const done = updated ? 'updated' : result.name === 'CreateTransactions' ? 'added' : 'deleted';
  return `${say(done, { count: rows.length })}\n\n${rowsTable(rows, scene)}`;
}
