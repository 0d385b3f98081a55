import type { Option } from '@/app/_ui/field';
import type { CategoryKind } from '@/db/tables/ledger';
import type { Ledger } from '@/lib/ledger/ledger';

export function optionOf({ id, name }: { id: number; name: string }): Option {
  return { value: String(id), label: name };
}

export function categoryOptions({ categories }: Ledger): Record<CategoryKind, Option[]> {
  const of = (kind: CategoryKind): Option[] => categories.filter((category) => category.kind === kind).map(optionOf);
  return { expense: of('expense'), income: of('income') };
}
