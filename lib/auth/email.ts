import { z } from 'zod';
import { stripDirectionMarks, toLatinDigits } from '@/lib/text/digits';

/** One spelling for each address, however it was typed or pasted. */
export function tidyEmail(typed: string): string {
  return toLatinDigits(stripDirectionMarks(typed)).normalize('NFKC').trim().toLowerCase();
}

/** No mail is ever sent, so only the shape matters. */
export const emailSchema = z
  .string()
  .overwrite(tidyEmail)
  .min(1)
  .max(254)
  .regex(/^[^\s@\p{C}]+@[^\s@\p{C}]+$/u);
