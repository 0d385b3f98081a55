import type { ReactNode } from 'react';
import { numbered } from '../../_rows/numbered';
import { type FieldName, type Fields, Value } from '../../_rows/value';
import { useChat } from '../chat-context';
import styles from './field-list.module.css';
import { isFields } from './records';

/** Deep enough for the parts of a split inside a transaction. */
const MAX_DEPTH = 2;

function isEmpty(value: unknown): boolean {
  return value === null || value === undefined || (Array.isArray(value) && value.length === 0);
}

/** The names among these fields that have a label. Any other is internal, and is never shown. */
export function labelled(fields: Fields, labels: object): FieldName[] {
  return Object.keys(fields).filter((name): name is FieldName => Object.hasOwn(labels, name) && !isEmpty(fields[name]));
}

export function FieldList({ fields, depth = 0 }: { fields: Fields; depth?: number }): ReactNode {
  const { words } = useChat();
  const names = labelled(fields, words.fields);
  if (names.length === 0) return null;
  return (
    <dl className={depth === 0 ? styles.fields : styles.item}>
      {names.map((name) => {
        const items = depth < MAX_DEPTH ? [fields[name]].flat().filter(isFields) : [];
        const lists = numbered(items).map(([key, item]) => <FieldList key={key} fields={item} depth={depth + 1} />);
        return (
          <div key={name} className={items.length > 0 ? styles.wide : undefined}>
            <dt>{words.fields[name]}</dt>
            <dd>{items.length > 0 ? lists : <Value name={name} of={fields} words={words} />}</dd>
          </div>
        );
      })}
    </dl>
  );
}
