import { notFound } from 'next/navigation';
import { Refusal } from '@/lib/input/refusal';

/** An id in the address that is malformed, unknown or another user's is a missing page. */
export function refusedAsMissing(error: unknown): never {
  if (error instanceof Refusal) notFound();
  throw error;
}
