import type { IsoDate } from '@/lib/calendar/iso-date';
import type { Decimal } from '@/lib/money/decimal';

/** An expense noted without a network, waiting on this device. */
export interface Note {
  /** Its Idempotency-Key, which makes sending it again harmless. */
  key: string;
  userId: string;
  expense: {
    date: IsoDate;
    amount: Decimal;
    currency: string;
    account: string;
    category?: string;
    description: string;
  };
  /** Why the server refused it. */
  refusal?: string;
}

export const notesEvent = 'daftar:notes';

/** One entry for each note, so that two tabs never overwrite each other's. */
function entryOf(userId: string, key = ''): string {
  return `daftar.note.${userId}.${key}`;
}

export function notesOf(userId: string): Note[] {
  return Object.keys(localStorage)
    .filter((entry) => entry.startsWith(entryOf(userId)))
    .sort()
    .flatMap((entry) => JSON.parse(localStorage.getItem(entry) ?? '[]'));
}

export function keepNote(note: Note): void {
  localStorage.setItem(entryOf(note.userId, note.key), JSON.stringify(note));
  window.dispatchEvent(new Event(notesEvent));
}

export function dropNote(note: Note): void {
  localStorage.removeItem(entryOf(note.userId, note.key));
  window.dispatchEvent(new Event(notesEvent));
}

/** Keys sort in the order of noting. */
export function newNoteKey(): string {
  return [Date.now(), ...crypto.getRandomValues(new Uint32Array(3))].join('-');
}
