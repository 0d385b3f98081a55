import { escapeMarkdown } from '@/lib/markdown/escape-markdown';
import type { Currency } from '@/lib/money/currencies';
import { type Decimal, toDecimal } from '@/lib/money/decimal';
import { formatMoney } from '@/lib/money/format-money';
import { parseAmount } from '@/lib/money/parse-amount';
import type { Scene } from '../scene';

/** The user's text as one line that Markdown leaves alone. */
export function plainText(text: string): string {
  return escapeMarkdown(text.replace(/\s+/g, ' '));
}

export function money(amount: Decimal, currency: Currency, { voice }: Scene): string {
  const minor = parseAmount(amount, currency);
  return formatMoney(typeof minor === 'bigint' ? toDecimal(minor, currency) : amount, currency, voice);
}

export function boldMoney({ amount, currency }: { amount: Decimal; currency: Currency }, scene: Scene): string {
  return `**${money(amount, currency, scene)}**`;
}

function tableLine(cells: readonly string[]): string {
  return `| ${cells.join(' | ')} |`;
}

/** The last `figures` columns are aligned as numbers. */
export function table(head: readonly string[], rows: readonly string[][], figures = 1): string {
  const rule = head.map((_, at) => (at < head.length - figures ? '---' : '---:'));
  return [head, rule, ...rows].map(tableLine).join('\n');
}
