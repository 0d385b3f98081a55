import { settings } from '@/lib/config/config';

/** Every setting left blank, so that neither the developer's shell nor their `.env` reaches a test. */
export const blankSettings = Object.fromEntries([...Object.keys(settings.shape), 'VERCEL'].map((name) => [name, '']));
