import type { ReactNode } from 'react';
import { numbered } from '../../_rows/numbered';
import { Cell, type FieldName, type Fields, isMoney } from '../../_rows/value';
import { useChat } from '../chat-context';
import { scrolls } from '../scrolls';
import { COLUMNS, type Kind } from './records';
import styles from './result-table.module.css';

function columnsOf(kind: Kind, rows: Fields[]): readonly FieldName[] {
  const columns: readonly FieldName[] = COLUMNS[kind];
  const hasSeveralAccounts = new Set(rows.map((row) => row.account)).size > 1;
  return hasSeveralAccounts ? columns.toSpliced(-1, 0, 'account') : columns;
}

export function ResultTable({ kind, rows, label }: { kind: Kind; rows: Fields[]; label: string }): ReactNode {
  const { words } = useChat();
  const columns = columnsOf(kind, rows);
  const classOf = (name: string): string | undefined =>
    isMoney(name) ? styles.money : name.includes('date') ? styles.date : undefined;
  return (
    <div className={styles.scroll} {...scrolls(label)}>
      <table>
        <thead>
          <tr>
            {columns.map((name) => (
              <th key={name} scope="col" className={classOf(name)}>
                {words.fields[name]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {numbered(rows).map(([key, row]) => (
            <tr key={key}>
              {columns.map((name) => (
                <td key={name} className={classOf(name)}>
                  <Cell name={name} of={row} words={words} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
