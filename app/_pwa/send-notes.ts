import { dropNote, keepNote, type Note, notesOf } from './notes';

const TIMEOUT_MS = 20_000;
/** The server has read the note and will not take it. Any other failure may pass. */
const REFUSED = [400, 404, 409];

async function isSignedIn(userId: string): Promise<boolean> {
  const session = await fetch('/api/auth/session', { signal: AbortSignal.timeout(TIMEOUT_MS) });
  return (await session.json())?.user?.id === userId;
}

async function send(note: Note): Promise<boolean> {
  const response = await fetch('/api/v1/transactions', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', 'Idempotency-Key': note.key },
    body: JSON.stringify({ type: 'expense', ...note.expense }),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status === 201) dropNote(note);
  else if (REFUSED.includes(response.status)) keepNote({ ...note, refusal: (await response.json()).error.message });
  return response.status === 201;
}

/** Sends this user's notes, if it is still they who are signed in. A note stays until the server confirms it. */
export async function sendNotes(userId: string): Promise<{ sent: number }> {
  const waiting = (): Note[] => notesOf(userId).filter((note) => !note.refusal);
  let sent = 0;
  try {
    if (navigator.onLine && waiting().length > 0 && (await isSignedIn(userId))) {
      for (const note of waiting()) sent += Number(await send(note));
    }
  } catch {
    // The server is still out of reach. What is left waits for the next try.
  }
  return { sent };
}
