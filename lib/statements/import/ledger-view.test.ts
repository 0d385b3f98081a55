import { expect, test, vi } from 'vitest';
import { saveAccount } from '@/lib/ledger/accounts/save-account';
import { saveCategory } from '@/lib/ledger/categories/save-category';
import { undoChange } from '@/lib/ledger/changes/undo-change';
import { saveRule } from '@/lib/ledger/rules/save-rule';
import { useDatabase } from '@/tests/support/database';
import { csv, importer } from '@/tests/support/importing';
import { planImport } from './plan-import';

vi.mock('./plan-import', { spy: true });
const { planImport: realPlan } = await vi.importActual<typeof import('./plan-import')>('./plan-import');

useDatabase();

const file = csv('2025-03-14,Corner shop,-5.00');

/** Does `work` after the next import has been planned, and before it is written. */
function meanwhile(work: () => Promise<unknown>): void {
  vi.mocked(planImport).mockImplementationOnce(async (...given) => {
    const plan = await realPlan(...given);
    await work();
    return plan;
  });
}

test('rows that another import wrote meanwhile are duplicates', async () => {
  const user = await importer();
  meanwhile(() => user.import(file));
  expect(await user.import(file)).toMatchObject({ imported: 0, duplicates: 1 });
  expect(await user.rows()).toHaveLength(1);
});

test('rows whose import was undone meanwhile are new', async () => {
  const user = await importer();
  const { change_id } = await user.import(file);
  meanwhile(() => user.write(undoChange, { change_id }));
  expect(await user.import(file)).toMatchObject({ imported: 1, duplicates: 0 });
  expect(await user.rows()).toHaveLength(1);
});

test('a rule’s category that was merged meanwhile is not used', async () => {
  const user = await importer();
  for (const name of ['Old', 'New']) await user.write(saveCategory, { name });
  await user.write(saveRule, { text: 'corner', category: 'Old' });
  meanwhile(() => user.write(saveCategory, { category: 'Old', merge_into: 'New' }));
  await user.import(file);
  expect(await user.rows()).toMatchObject([{ category: 'New' }]);
});

test.each([{ archived: true }, { delete: true }, { currency: 'KWD' }])(
  'an account given %j meanwhile takes no rows',
  async (edit) => {
    const user = await importer();
    await user.write(saveAccount, { name: 'Card' });
    meanwhile(() => user.write(saveAccount, { account: 'Card', ...edit }).catch(() => expect.unreachable()));
    await expect(user.import(file, { account: 'Card' })).rejects.toMatchObject({ details: { field: 'account' } });
    expect(await user.rows()).toEqual([]);
  },
);
