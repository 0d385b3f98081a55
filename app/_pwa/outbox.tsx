'use client';

import { CloudUpload, RotateCw, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { Amount } from '@/app/_ui/amount';
import { Button } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { IconTile } from '@/app/_ui/icon-tile';
import { useKit } from '@/app/_ui/kit-context';
import { List, ListRow } from '@/app/_ui/list';
import { toast } from '@/app/_ui/toast';
import { formatDate } from '@/lib/calendar/format-date';
import type { Messages } from '@/lib/i18n/translator';
import { dropNote, keepNote } from './notes';
import { sendNotes } from './send-notes';
import { useNotes } from './use-notes';

/** No event says that a server or a captive network has come back. */
const RETRY_MS = 3000;

interface OutboxProps {
  userId: string;
  words: Messages['shell']['outbox'];
  onSent?: () => void;
}

/** Shows one user's waiting notes, and keeps trying to send them. */
export function Outbox({ userId, words, onSent }: OutboxProps): ReactNode {
  const { voice, labels } = useKit();
  const notes = useNotes(userId);
  const sending = useRef(false);

  useEffect(() => {
    if (notes.length === 0) return;
    async function flush(): Promise<void> {
      if (sending.current) return;
      sending.current = true;
      const { sent } = await sendNotes(userId);
      sending.current = false;
      if (sent === 0) return;
      toast({ message: words.sent });
      onSent?.();
    }
    flush();
    const timer = setInterval(flush, RETRY_MS);
    window.addEventListener('online', flush);
    return () => {
      clearInterval(timer);
      window.removeEventListener('online', flush);
    };
  }, [notes, userId, words, onSent]);

  if (notes.length === 0) return null;
  return (
    <Card title={words.title} description={words.text}>
      <List>
        {notes.map((note) => (
          <ListRow
            key={note.key}
            icon={<IconTile icon={CloudUpload} color={`var(--color-${note.refusal ? 'danger' : 'warning'})`} />}
            title={note.expense.description || labels.types.expense}
            detail={note.refusal ?? formatDate(note.expense.date, voice)}
            value={<Amount amount={note.expense.amount} currency={note.expense.currency} flow="out" />}
            actions={
              <>
                {note.refusal && (
                  <Button
                    variant="ghost"
                    small
                    label={labels.retry}
                    onClick={() => keepNote({ ...note, refusal: undefined })}
                  >
                    <RotateCw />
                  </Button>
                )}
                <Button variant="ghost" small label={words.discard} onClick={() => dropNote(note)}>
                  <Trash2 />
                </Button>
              </>
            }
          />
        ))}
      </List>
    </Card>
  );
}
