import type { Ledger } from '@/lib/ledger/ledger';

/** What the interpreter knows of the user. Everything else it learns from tools, as any model does. */
export type InterpreterContext = Pick<Ledger, 'profile' | 'accounts' | 'categories' | 'rules' | 'today'>;
