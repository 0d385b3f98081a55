import { useKit } from '@/app/_ui/kit-context';
import type { TransactionType } from '@/db/tables/ledger';

export function useTypeOptions(): { value: TransactionType; label: string }[] {
  return Object.entries(useKit().labels.types).map(([value, label]) => ({ value: value as TransactionType, label }));
}
