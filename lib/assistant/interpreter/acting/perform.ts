import type { ToolCall } from '../conversation';
import type { Meaning } from '../grammar/meaning';
import type { Scene } from '../scene';
import { rowsTable } from '../wording/rows-table';
import { answerQuery } from './answer-query';
import { findRestated, findRows } from './find-rows';
import type { Steps } from './steps';

/** Makes the reads that a meaning needs, and ends in the reply or in the one write. */
export function* perform(meaning: Meaning, scene: Scene): Steps<ToolCall | string> {
  if (meaning.kind === 'reply') return meaning.text;
  if (meaning.kind === 'add') {
    const known = meaning.restates && (yield* findRestated(meaning.restates, scene));
    if (known) return `${scene.say('askRestated')}\n\n${rowsTable([known], scene)}`;
    return { name: 'CreateTransactions', input: { transactions: meaning.rows } };
  }
  if (meaning.kind === 'undo') return { name: 'UndoChange', input: {} };
  if (meaning.kind === 'read') {
    const answers: string[] = [];
    for (const query of meaning.queries) answers.push(yield* answerQuery(query, scene));
    return answers.join('\n\n');
  }
  if (meaning.kind === 'deleteEach') {
    const ids: number[] = [];
    for (const target of meaning.targets) {
      const found = yield* findRows(target, true, scene);
      if (typeof found === 'string') return scene.say('askTarget');
      ids.push(...found.map(({ id }) => id));
    }
    return { name: 'DeleteTransactions', input: { ids } };
  }
  const { target } = meaning;
  const rows = target.ids?.map((id) => ({ id })) ?? (yield* findRows(target, meaning.kind === 'delete', scene));
  if (typeof rows === 'string') return rows;
  if (meaning.kind === 'delete') return { name: 'DeleteTransactions', input: { ids: rows.map(({ id }) => id) } };
  return { name: 'UpdateTransactions', input: { updates: rows.map(({ id }) => ({ id, ...meaning.values })) } };
}
