'use client';

import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/app/_ui/tone';
import type { LoggedTable } from '@/lib/ledger/changes/describe-change';
import styles from './changed-rows.module.css';
import { numbered } from './numbered';
import type { RowWords } from './row-words';
import { Cell, type FieldName, type Fields, Value } from './value';

/** `before` is null for a row that appears, and `after` for one that goes. */
export interface Change {
  table: LoggedTable;
  before: object | null;
  after: object | null;
}

interface Line {
  /** The first of these that the row has. */
  title: FieldName[];
  facts: FieldName[];
  figure: FieldName[];
}

const LINES: Record<LoggedTable, Line> = {
  transactions: {
    title: ['description', 'category'],
    facts: ['date', 'category', 'account', 'to_account', 'to_amount'],
    figure: ['amount'],
  },
  accounts: { title: ['name'], facts: ['currency'], figure: ['balance', 'opening_balance'] },
  categories: { title: ['name'], facts: ['kind'], figure: [] },
  budgets: { title: ['category'], facts: ['since'], figure: ['amount'] },
  recurring: {
    title: ['description', 'category'],
    facts: ['frequency', 'next_date', 'end_date', 'category', 'account', 'to_account'],
    figure: ['amount'],
  },
  rules: { title: ['text'], facts: ['category'], figure: [] },
  rates: { title: ['currency'], facts: ['to_currency', 'date'], figure: ['rate'] },
};

/** A bare date would not say which of a row's dates it is. */
const LABELLED: FieldName[] = ['since', 'next_date', 'end_date'];
const TONES = { added: 'positive', edited: 'warning', removed: 'danger' } as const;

function Differences({ before, after, words }: { before: Fields; after: Fields; words: RowWords }): ReactNode {
  const { fields, approval } = words;
  const names = (Object.keys(fields) as FieldName[]).filter((name) => name !== 'id' && before[name] !== after[name]);
  return names.map((name) => (
    <p key={name} className={styles.difference}>
      <span>{fields[name]}</span>
      <span className="visually-hidden">{approval.before}</span>
      <del>
        <Value name={name} of={before} words={words} />
      </del>
      <ArrowRight className="mirror" />
      <span className="visually-hidden">{approval.after}</span>
      <ins>
        <Value name={name} of={after} words={words} />
      </ins>
    </p>
  ));
}

interface Showing {
  words: RowWords;
  /** Says of each row whether it was added, edited or removed. */
  namesEffects?: boolean;
}

function ChangedRow({ change, words, namesEffects }: Showing & { change: Change }): ReactNode {
  const [before, after] = [change.before, change.after] as (Fields | null)[];
  const [row, line] = [after ?? before, LINES[change.table]];
  if (!row) return null;
  const effect = before ? (after ? 'edited' : 'removed') : 'added';
  const title = line.title.find((name) => row[name]) ?? 'category';
  const figure = line.figure.find((name) => row[name]);
  const repeatsAmount = (name: FieldName): boolean => name === 'to_amount' && row.to_currency === row.currency;
  const facts = line.facts.filter((name) => name !== title && row[name] && !repeatsAmount(name));
  return (
    <li className={after ? undefined : styles.removed}>
      <p className={styles.title}>
        <Cell name={title} of={row} words={words} />
      </p>
      <p className={styles.figure}>{figure && <Cell name={figure} of={row} words={words} />}</p>
      <p className={styles.facts}>
        {row.type === 'refund' && <span>{words.choices.refund}</span>}
        {facts.map((name) => (
          <span key={name} className={name === 'to_account' ? styles.to : undefined}>
            {LABELLED.includes(name) && `${words.fields[name]} `}
            <Value name={name} of={row} words={words} />
          </span>
        ))}
      </p>
      {namesEffects && (
        <p className={styles.effect}>
          <Badge tone={TONES[effect]}>{words.effects[effect]}</Badge>
        </p>
      )}
      {before && after && <Differences before={before} after={after} words={words} />}
    </li>
  );
}

/** The rows of a change, a receipt or a preview, in any table, with what an edit replaced in each. */
export function ChangedRows({ rows, ...showing }: Showing & { rows: Change[] }): ReactNode {
  return (
    <ul className={styles.rows}>
      {numbered(rows).map(([key, change]) => (
        <ChangedRow key={key} change={change} {...showing} />
      ))}
    </ul>
  );
}
