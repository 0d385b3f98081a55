import { saveAccount } from '@/lib/ledger/accounts/save-account';
import { saveCategory } from '@/lib/ledger/categories/save-category';
import { importer } from './importing';

const AWKWARD_TEXT = [
  '=2+3',
  "'=quoted",
  '+Plus',
  '@home',
  '-minus',
  'a "b", c;\td\ne',
  'قهوة ☕ می‌خواهم',
  '007',
  'Total',
  '_x0041_ <&>',
  '',
];

/** A user with every type of transaction, in four currencies, and text that files find hard. */
export async function userWithEverything() {
  const user = await importer();
  for (const [name, currency] of [
    ['=Dinars', 'KWD'],
    ['بانک ملت', 'IRT'],
    ['Rials', 'IRR'],
  ]) {
    await user.write(saveAccount, { name, currency });
  }
  await user.write(saveCategory, { name: 'Pets' });
  await user.add(
    ...AWKWARD_TEXT.map((description) => ({ amount: '4', description })),
    { amount: '4', description: '007', category: 'Pets' },
    { type: 'income', amount: '9000', category: 'Salary', date: '2026-07-01' },
    { type: 'refund', amount: '12.5', category: 'Shopping' },
    { type: 'adjustment', amount: '-1.375', account: '=Dinars', date: '1900-01-02' },
    { type: 'income', amount: '999999999999999.999', account: '=Dinars' },
    { type: 'transfer', amount: '100', to_account: '=Dinars', to_amount: '8.125' },
    { type: 'transfer', amount: '1500.5', account: 'بانک ملت', to_account: 'Rials' },
    {
      amount: '30',
      description: 'Market',
      split: [
        { amount: '10', category: 'Groceries' },
        { amount: '20', category: 'Pets' },
      ],
    },
  );
  return user;
}
