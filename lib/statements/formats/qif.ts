import { joinDescription } from '../description';
import type { Listing } from '../statement';
import { Unreadable } from '../unreadable';
import { AccountListings } from './account-listings';

type Section = 'transactions' | 'account' | 'investments' | 'other';

function sectionOf(header: string, current: Section): Section {
  if (/^!(Option|Clear)/i.test(header)) return current;
  if (/^!Account/i.test(header)) return 'account';
  if (/^!Type\s*:\s*(Invst|Port)/i.test(header)) return 'investments';
  return /^!Type\s*:\s*(Cat|Class|Tag|Memorized|Security|Prices|Budget|Template)/i.test(header)
    ? 'other'
    : 'transactions';
}

/** A record is lines that each start with a field's letter, and ends with `^`. A split counts as its total. */
export function readQif(text: string): Listing[] {
  const listings = new AccountListings({ signed: true });
  let section: Section = 'transactions';
  let account = '';
  let fields = new Map<string, string>();

  const endRecord = (): void => {
    if (section === 'account') account = fields.get('N') ?? '';
    if (section === 'account' || section === 'other') return;
    const line = listings.nextLine();
    const description = joinDescription([fields.get('P'), fields.get('M')]);
    const { entries, skipped } = listings.of(account);
    const amount = fields.get('T') ?? fields.get('U') ?? '';
    if (section === 'investments') skipped.push({ line, reason: 'investment', text: description });
    else entries.push({ line, date: fields.get('D') ?? '', amount, description, category: fields.get('L') });
  };

  for (const [found] of text.matchAll(/\S[^\r\n]*/g)) {
    const line = found.trim();
    const code = line.charAt(0);
    if (code === '!') section = sectionOf(line, section);
    else if (code === '^') {
      if (fields.size > 0) endRecord();
      fields = new Map();
    } else if (!fields.has(code)) fields.set(code, line.slice(1).trim());
    else if (section === 'transactions' && (code === 'D' || code === 'T')) throw new Unreadable('damaged');
  }
  if (fields.has('D') || fields.has('T')) throw new Unreadable('cutOff');
  return listings.all();
}
