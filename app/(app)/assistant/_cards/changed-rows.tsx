import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useChat, useCounted } from '../chat-context';
import styles from './changed-rows.module.css';
import { Fold } from './fold';
import { numbered } from './numbered';
import type { Change, Fields, Kind } from './records';
import { Cell, type FieldName, Value } from './value';

interface Line {
  /** The first of these that the row has. */
  title: FieldName[];
  facts: FieldName[];
  figure: FieldName[];
}

const LINES: Partial<Record<Kind, Line>> = {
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
    facts: ['frequency', 'next_date', 'category', 'account', 'to_account'],
    figure: ['amount'],
  },
  rules: { title: ['text'], facts: ['category'], figure: [] },
  rates: { title: ['currency'], facts: ['to_currency', 'date'], figure: ['rate'] },
};

const SHOWN_AT_FIRST = 5;

function Differences({ before, after }: { before: Fields; after: Fields }): ReactNode {
  const { fields, approval } = useChat().words;
  const names = (Object.keys(fields) as FieldName[]).filter((name) => name !== 'id' && before[name] !== after[name]);
  return names.map((name) => (
    <p key={name} className={styles.difference}>
      <span>{fields[name]}</span>
      <span className="visually-hidden">{approval.before}</span>
      <del>
        <Value name={name} of={before} />
      </del>
      <ArrowRight className="mirror" />
      <span className="visually-hidden">{approval.after}</span>
      <ins>
        <Value name={name} of={after} />
      </ins>
    </p>
  ));
}

function ChangedRow({ change: { table, before, after } }: { change: Change }): ReactNode {
  const { choices } = useChat().words;
  const [row, line] = [after ?? before, LINES[table]];
  if (!row || !line) return null;
  const title = line.title.find((name) => row[name]) ?? 'category';
  const figure = line.figure.find((name) => row[name]);
  const facts = line.facts.filter((name) => name !== title && row[name]);
  return (
    <li className={after ? undefined : styles.removed}>
      <p className={styles.title}>
        <Cell name={title} of={row} />
      </p>
      <p className={styles.figure}>{figure && <Cell name={figure} of={row} />}</p>
      <p className={styles.facts}>
        {row.type === 'refund' && <span>{choices.refund}</span>}
        {facts.map((name) => (
          <span key={name} className={name === 'to_account' ? styles.to : undefined}>
            <Value name={name} of={row} />
          </span>
        ))}
      </p>
      {before && after && <Differences before={before} after={after} />}
    </li>
  );
}

function RowList({ changes }: { changes: Change[] }): ReactNode {
  return (
    <ul className={styles.rows}>
      {numbered(changes).map(([key, change]) => (
        <ChangedRow key={key} change={change} />
      ))}
    </ul>
  );
}

/** The rows of a receipt, or of a write that waits for approval with what would change in each. */
export function ChangedRows({ changes, total = changes.length }: { changes: Change[]; total?: number }): ReactNode {
  const { words } = useChat();
  const counted = useCounted();
  const rest = changes.slice(SHOWN_AT_FIRST);
  if (changes.length === 0) return null;
  return (
    <div>
      <RowList changes={changes.slice(0, SHOWN_AT_FIRST)} />
      {rest.length > 0 && (
        <Fold label={counted(words.card.moreRows, total - SHOWN_AT_FIRST)}>
          <RowList changes={rest} />
          {total > changes.length && <p>{counted(words.card.unlisted, total - changes.length)}</p>}
        </Fold>
      )}
    </div>
  );
}
