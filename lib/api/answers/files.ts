import { z } from 'zod';
import type { restoreBackup } from '@/lib/statements/backup/restore-backup';
import type { importFile } from '@/lib/statements/import/import-file';
import { whole, written } from './values';

export const Imported = z.toZod<Awaited<ReturnType<typeof importFile>>['data']>()(
  z.object({
    imported: whole,
    duplicates: whole,
    matched: whole,
    look_alikes: whole.describe('Imported rows that resemble a transaction which was there already'),
    pending: whole,
    skipped: whole,
    skipped_rows: z
      .object({
        line: whole,
        reason: z.enum(['pending', 'cancelled', 'summary', 'no_amount', 'investment']),
        text: z.string(),
      })
      .array(),
    balance_check: z.enum(['none', 'holds', 'differs']),
    change_id: written.change_id.nullable(),
  }),
);

export const Restored = z
  .toZod<Awaited<ReturnType<typeof restoreBackup>>['data']>()(
    z.object({ accounts: whole, transactions: whole, conversations: whole }),
  )
  .extend({ summary: z.string() });
