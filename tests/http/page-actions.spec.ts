import { addRow, api, rowsOf } from '@/tests/support/http-ledger';
import { fetcher } from '@/tests/support/http-user';
import { secondUser } from '@/tests/support/second-user';
import { callAction, formOf } from '@/tests/support/server-action';
import { expect, test } from '@/tests/support/test';

test.skip(Boolean(process.env.TEST_DEV), 'Actions are looked up in the build');

test(
  secondUser(
    '_transactions/addTransactionAction',
    '_transactions/editTransactionAction',
    '_transactions/editSelectionAction',
    '_transactions/deleteSelectionAction',
    'transactions/checkFiltersAction',
    '_ui/undoAction',
  ),
  async ({ app, user, newUser }) => {
    const { id } = await addRow(user, { amount: '18', description: 'A private row' });
    const [{ change_id }] = (await api(user, 'changes')).changes;
    const account = String((await api(user, 'accounts')).accounts[0].id);
    const before = await rowsOf(user);
    const calls = [
      ['_transactions/addTransactionAction', { date: '2026-07-15', type: 'expense', amount: '1', account }, 'a key'],
      ['transactions/checkFiltersAction', { account }],
      ['_ui/undoAction', { change_id }],
      ['_transactions/editTransactionAction', { id, amount: '1' }],
      ['_transactions/editSelectionAction', { ids: [id], description: 'Changed' }],
      ['_transactions/deleteSelectionAction', { ids: [id] }],
    ];
    const other = await newUser();
    for (const [name, ...args] of calls) {
      expect(await callAction(other, name, ...args), name).toMatchObject({ ok: false, code: 'NOT_FOUND' });
      expect(await callAction({ fetch: fetcher(app.url) }, name, ...args), name).toEqual({ redirect: '/sign-in' });
    }
    expect(await rowsOf(user)).toEqual(before);

    for (const path of ['/', '/transactions', '/activity', `/activity/${change_id}`]) {
      expect(await (await user.fetch(path)).text(), path).toContain('A private row');
      expect(await (await other.fetch(path)).text(), path).not.toContain('A private row');
    }
    expect((await other.fetch(`/activity/${change_id}`)).status).toBe(404);
  },
);

test(
  secondUser('_shell/addSampleAction', '_shell/removeSampleAction', 'settings/saveSettingsAction'),
  async ({ user, newUser }) => {
    const stateOf = async (someone) => [await api(someone, 'settings'), await api(someone, 'transactions?limit=1')];
    expect(await callAction(user, '_shell/addSampleAction')).toMatchObject({ ok: true });
    const before = await stateOf(user);

    const other = await newUser();
    const save = (fields) => callAction(other, 'settings/saveSettingsAction', formOf(fields));
    expect(await callAction(other, '_shell/addSampleAction', { user_id: user.id })).toMatchObject({ ok: true });
    expect(await callAction(other, '_shell/removeSampleAction', { user_id: user.id })).toMatchObject({ ok: true });
    expect(await save({ id: user.id, calendar: 'hijri' })).toMatchObject({ ok: false, field: 'id' });
    expect(await save({ calendar: 'hijri' })).toMatchObject({ ok: true });

    expect(await stateOf(other)).toMatchObject([{ calendar: 'hijri' }, { total_count: 0 }]);
    expect(await stateOf(user)).toEqual(before);
  },
);
