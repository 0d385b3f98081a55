import { z } from 'zod';
import { REFUSAL_STATUS } from '@/lib/input/refusal';

export const Refused = z.object({
  error: z.object({
    code: z.enum([...Object.keys(REFUSAL_STATUS), 'INTERNAL']),
    message: z.string().describe('In the user’s language'),
    field: z.string().optional(),
    hint: z.string().optional(),
    data: z.looseObject({}).optional(),
  }),
});
