import type { Option } from '@/app/_ui/field';
import { byId } from '@/app/_ui/options';
import type { CategoryKind } from '@/db/tables/ledger';
import type { Ledger } from '@/lib/ledger/ledger';

export function categoryOptions({ categories }: Ledger): Record<CategoryKind, Option[]> {
  const of = (kind: CategoryKind): Option[] => categories.filter((category) => category.kind === kind).map(byId);
  return { expense: of('expense'), income: of('income') };
}
