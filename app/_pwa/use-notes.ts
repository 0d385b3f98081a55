import { useEffect, useState } from 'react';
import { type Note, notesEvent, notesOf } from './notes';

/** One user's waiting notes, as this tab and others change them. */
export function useNotes(userId: string): Note[] {
  const [notes, setNotes] = useState<Note[]>([]);
  useEffect(() => {
    const listening = new AbortController();
    const read = (): void => setNotes(notesOf(userId));
    for (const event of [notesEvent, 'storage']) window.addEventListener(event, read, listening);
    read();
    return () => listening.abort();
  }, [userId]);
  return notes;
}
