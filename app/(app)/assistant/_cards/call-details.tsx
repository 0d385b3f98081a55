import type { ReactNode } from 'react';
import type { Fields } from '../../_rows/value';
import type { CallPart } from '../_state/turn';
import { useChat } from '../chat-context';
import styles from './card.module.css';
import { FieldList, labelled } from './field-list';
import { isFields } from './records';

/** The rest of a result is its rows, which have their own table or receipt, or repeats the arguments. */
const RESULT_FIELDS =
  /^(?:date_(?:from|to)|\w+_count|totals|series|combined|not_found|created_ids|deleted_ids|(?:undone_)?change_ids?)$/;

function resultFields({ state, data }: CallPart): Fields {
  if (state !== 'done' || !isFields(data)) return {};
  return Object.fromEntries(Object.entries(data).filter(([name]) => RESULT_FIELDS.test(name)));
}

export function CallDetails({ call }: { call: CallPart }): ReactNode {
  const { words } = useChat();
  const sections = [
    { title: words.card.asked, fields: call.arguments },
    { title: words.card.result, fields: resultFields(call) },
  ].filter(({ fields }) => labelled(fields, words.fields).length > 0);
  if (sections.length === 0) return <p className={styles.muted}>{words.card.noDetails}</p>;
  return sections.map(({ title, fields }) => (
    <div key={title} className={styles.section}>
      <h3>{title}</h3>
      <FieldList fields={fields} />
    </div>
  ));
}
