/** A transaction's form as the item that the ledger takes. Fields named `split.0.amount` become its parts. */
export function readForm(form: FormData): Record<string, unknown> {
  const item: Record<string, unknown> = {};
  const split: Record<string, unknown>[] = [];
  for (const [name, value] of form) {
    const [, index, field] = name.split('.');
    if (field) split[Number(index)] = { ...split[Number(index)], [field]: value };
    else item[name] = value;
  }
  return split.length > 0 ? { ...item, split } : item;
}
