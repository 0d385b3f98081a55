import type { ReactNode } from 'react';
import { Amount } from '@/app/_ui/amount';
import { useKit } from '@/app/_ui/kit-context';
import { formatDate } from '@/lib/calendar/format-date';
import type { IsoDate } from '@/lib/calendar/iso-date';
import { formatList, numberFormat } from '@/lib/i18n/formatters';
import type { MovementView } from '@/lib/ledger/transactions/view';
import type { Decimal } from '@/lib/money/decimal';
import { currencyName, formatDecimal } from '@/lib/money/format-money';
import { MovementAmount } from '../_transactions/movement-amount';
import type { RowWords } from './row-words';

/** A row of the ledger, or a tool's arguments, as it came over the wire. */
export type Fields = Record<string, unknown>;
export type FieldName = keyof RowWords['fields'];

interface ValueProps {
  name: string;
  of: Fields;
  words: RowWords;
}

const MONEY = /amount$|balance$|^(?:spent|left|spending|income|net)$/;
const DATE = /date|^since$/;
const CHOICE = /^(?:type|kind|sort|period|calendar|group_by|of|frequency)$/;
const ID = /(?:^|_)ids?$|^not_found$/;
const COUNT = /count$|^(?:limit|offset|day|rate)$/;

export const isMoney = (name: string): boolean => MONEY.test(name);
const isDecimal = (text: string): text is Decimal => /^-?\d{1,20}(?:\.\d{1,20})?$/.test(text);
const isCurrency = (value: unknown): value is string => typeof value === 'string' && /^[A-Z]{3}$/.test(value);

function isIsoDate(text: string): text is IsoDate {
  return /^(?:19|2[0-2])\d\d-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) === true;
}

/** One field in the reader's words, digits and calendar. A model can send anything, and what does not fit stays as sent. */
export function Value({ name, of: row, words }: ValueProps): ReactNode {
  const { voice } = useKit();
  const value = row[name];
  const currency = name === 'to_amount' ? row.to_currency : row.currency;
  if (isMoney(name) && isDecimal(String(value)) && isCurrency(currency)) {
    return <Amount amount={String(value) as Decimal} currency={currency} />;
  }

  const { choices } = words;
  const word = (item: unknown): string => {
    const text = String(item);
    if (typeof item === 'boolean' || CHOICE.test(name)) return Object.hasOwn(choices, text) ? `${choices[text]}` : text;
    if (ID.test(name) && typeof item === 'number') return numberFormat(voice, { useGrouping: false }).format(item);
    if (DATE.test(name) && isIsoDate(text)) return formatDate(text, voice);
    if (name.endsWith('currency') && isCurrency(text)) return currencyName(text, voice);
    return (isMoney(name) || COUNT.test(name)) && isDecimal(text) ? formatDecimal(text, voice) : text;
  };
  const items = [value].flat().filter((item) => item !== '' && item !== undefined && typeof item !== 'object');
  return <bdi>{items.length > 0 ? formatList(items.map(word), voice) : '–'}</bdi>;
}

/** As `Value`, but a stored transaction's amount has its sign, and its category says what a row without one is. */
export function Cell({ name, of: row, words }: ValueProps): ReactNode {
  const { type } = row;
  if (name === 'amount' && type) return <MovementAmount row={row as Fields & MovementView} />;
  if (name !== 'category' || row.category) return <Value name={name} of={row} words={words} />;
  return type === 'transfer' || type === 'adjustment' ? (
    <Value name="type" of={row} words={words} />
  ) : (
    words.uncategorised
  );
}
