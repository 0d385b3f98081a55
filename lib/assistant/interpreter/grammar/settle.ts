import type { TransactionType } from '@/db/tables/ledger';
import { addDays, type IsoDate, weekdayOf } from '@/lib/calendar/iso-date';
import { formatList } from '@/lib/i18n/formatters';
import { defaultAccount } from '@/lib/ledger/accounts/pick-account';
import type { Account, Category } from '@/lib/ledger/ledger';
import { kindOf } from '@/lib/ledger/names';
import { shareMinorUnit } from '@/lib/money/currencies';
import { currencyName } from '@/lib/money/format-money';
import { has, is, type Quantity, type When } from '../reading/token';
import type { Scene } from '../scene';
import { money, plainText } from '../wording/markdown';
import { accountLabel } from '../wording/names';
import { rowsTable } from '../wording/rows-table';
import { accountsMeant, holds, openAccounts } from './accounts';
import { askAmount, currencyOf, decimalOf, queryAmount } from './amounts';
import { type Meaning, type NewRow, type Reply, reply } from './meaning';
import { gist, saysYes } from './words';

/** A new row as far as the message tells. */
export interface Draft {
  type?: TransactionType;
  amount?: Quantity;
  /** How many candidates for the amount the message held. */
  numbers: number;
  date: IsoDate | null;
  /** The period that was said in place of a day. */
  period?: When | null;
  category?: Category;
  description: string;
  /** The accounts that may be meant. Undefined when none was spoken of. */
  accounts?: Account[];
  destinations?: Account[];
  arrived?: Quantity;
  doubtful: boolean;
}

type Amend = (known: Partial<Draft>) => Meaning;

function askAccount(
  key: 'askAccount' | 'askSource' | 'askDestination',
  choices: Account[],
  scene: Scene,
  then: (account: Account) => Meaning,
): Reply {
  const accounts = formatList(
    choices.map(({ name }) => accountLabel(name, scene)),
    scene.voice,
  );
  return reply(scene.say(key, { accounts }), (tokens) => {
    const words = gist(tokens);
    const meant = choices.filter((choice, at) =>
      words.every((word) => accountsMeant(word, scene)?.includes(choice) ?? Number(word.values.ordinal) === at + 1),
    );
    return meant.length === 1 && meant[0] && !has(tokens, 'question') ? then(meant[0]) : undefined;
  });
}

function askDay({ period, doubtful }: Draft, { say }: Scene, amend: Amend): Reply {
  return reply(say('askDay'), (tokens) => {
    const [only, ...rest] = gist(tokens);
    const { day, anyWeek } = only?.when ?? {};
    if (!day || rest.length > 0) return undefined;
    const { from = day, to = day } = period ?? {};
    // After "last week", "Monday" is that week's.
    const date = anyWeek && addDays(from, 6) === to ? addDays(from, (weekdayOf(day) - weekdayOf(from) + 7) % 7) : day;
    return amend({ date, doubtful: doubtful || date < from || date > to });
  });
}

/** The accounts that the money may have gone through: those spoken of, or else those in its currency. */
function sourcesOf({ accounts, amount, type }: Draft, scene: Scene): Account[] {
  const currencies = amount?.currencies ?? [];
  const usual = defaultAccount(scene);
  if (accounts) return accounts;
  if (currencies.length === 0 || holds(usual, currencies) || type === 'transfer') return [usual];
  return openAccounts(scene).filter((account) => holds(account, currencies));
}

function rowOf(draft: Draft, scene: Scene, amend: Amend): NewRow | Reply {
  const { say, voice } = scene;
  const { amount, type, date, description, destinations = [] } = draft;
  if (type === 'transfer' && openAccounts(scene).length < 2) return reply(say('noSecondAccount'));
  if (!amount) {
    const plainly = description ? say('askAmountOf', { what: plainText(description) }) : say('askAmount');
    return askAmount(draft.numbers > 1 ? say('askWhichAmount') : plainly, (said) => amend({ amount: said }));
  }
  const query = queryAmount(amount, scene, (said) => amend({ amount: said }), draft.accounts?.[0]);
  if (query) return query;
  if (!date) return askDay(draft, scene, amend);
  if (date > scene.today) return reply(say('notHappened'));

  const sources = sourcesOf(draft, scene);
  const [[account], [destination]] = [sources, destinations];
  if (!account || sources.length > 1) {
    return askAccount(type === 'transfer' ? 'askSource' : 'askAccount', sources, scene, (said) =>
      amend({ accounts: [said], doubtful: false }),
    );
  }
  const currency = currencyOf(amount.currencies, account.currency, scene);
  const value = decimalOf(amount, currency ?? account.currency);
  if (!type) {
    return reply(say('askDirection', { amount: money(value, currency ?? account.currency, scene) }), (tokens) => {
      const [into, out] = [has(tokens, 'income', 'received'), has(tokens, 'expense', 'spent')];
      const plain = gist(tokens).every((token) => is(token, 'income', 'received', 'expense'));
      return plain && into !== out ? amend({ type: into ? 'income' : 'expense', doubtful: false }) : undefined;
    });
  }
  const row: NewRow = { date, type, amount: value, currency, description: description || undefined };
  if (account !== defaultAccount(scene) || type === 'transfer') row.account = account.name;
  if (type !== 'transfer') {
    const fits = draft.category?.kind === kindOf(type);
    return { ...row, category: fits ? draft.category?.name : undefined };
  }
  if (!destination || destinations.length > 1) {
    const others = destinations.filter((each) => each !== account);
    return askAccount('askDestination', others, scene, (said) => amend({ destinations: [said], doubtful: false }));
  }
  if (
    !draft.arrived &&
    !shareMinorUnit(account.currency, destination.currency) &&
    holds(account, [currency ?? account.currency])
  ) {
    const names = {
      account: accountLabel(destination.name, scene),
      currency: currencyName(destination.currency, voice),
    };
    return askAmount(say('askArrived', names), (arrived) => amend({ arrived }));
  }
  return {
    ...row,
    to_account: destination.name,
    to_amount: draft.arrived && decimalOf(draft.arrived, destination.currency),
  };
}

/** Asks for what the drafts lack, one thing at a time. Nothing is added until all of them are whole. */
export function settle(drafts: Draft[], scene: Scene): Meaning {
  const rows: NewRow[] = [];
  for (const [at, draft] of drafts.entries()) {
    const row = rowOf(draft, scene, (known) => settle(drafts.with(at, { ...draft, ...known }), scene));
    if ('kind' in row) return row;
    rows.push(row);
  }
  if (!drafts.some(({ doubtful }) => doubtful)) return { kind: 'add', rows };
  const shown = rows.map((row) => {
    const account = scene.accounts.find(({ name }) => name === row.account) ?? defaultAccount(scene);
    return { ...row, account: account.name, currency: row.currency ?? account.currency };
  });
  const text = `${scene.say('confirmAdd')}\n\n${rowsTable(shown, scene)}`;
  return reply(text, (tokens) => (saysYes(tokens, 'add') ? { kind: 'add', rows } : undefined));
}
