/** The columns of Daftar's own export. Their names are the API's, in every language. */
export const OWN_COLUMNS = [
  'date',
  'type',
  'amount',
  'currency',
  'account',
  'category',
  'description',
  'to_account',
  'to_amount',
  'to_currency',
  'split',
] as const;
export type OwnColumn = (typeof OWN_COLUMNS)[number];

/** Text that already starts with the guard gets another, so that removing one always gives the text back. */
const FORMULA_START = /^['\s]*[=+\-@＝＋－＠]|^'*[\t\r\n]/;

/** A leading apostrophe keeps a spreadsheet from running text as a formula. */
export function guardFormula(text: string): string {
  return FORMULA_START.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && FORMULA_START.test(text.slice(1)) ? text.slice(1) : text;
}

export function isAmountColumn(column: OwnColumn): boolean {
  return column === 'amount' || column === 'to_amount';
}
