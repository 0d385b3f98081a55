import { formatDate, formatRange } from '@/lib/calendar/format-date';
import { formatList } from '@/lib/i18n/formatters';
import { currencyName } from '@/lib/money/format-money';
import type { Filter } from '../grammar/meaning';
import type { When } from '../reading/token';
import type { Scene } from '../scene';
import { money, plainText } from './markdown';
import { accountLabel, categoryLabel } from './names';

export function periodText({ from, to }: When, { say, voice }: Scene): string {
  if (from && to) return formatRange({ from, to }, voice);
  if (from) return say('scope.since', { date: formatDate(from, voice) });
  return to ? say('scope.until', { date: formatDate(to, voice) }) : say('scope.always');
}

/** Every condition behind a figure, so that the user sees what was understood. */
export function scopeText(filter: Filter, scene: Scene): string {
  const { say, voice } = scene;
  const { categories = [], search, account, min, max } = filter;
  const currency = filter.currency ?? account?.currency ?? scene.profile.currency;
  const bounds =
    min && min === max
      ? [money(min, currency, scene)]
      : [
          min && say('scope.min', { amount: money(min, currency, scene) }),
          max && say('scope.max', { amount: money(max, currency, scene) }),
        ];
  const name = account && accountLabel(account.name, scene);
  const parts = [
    ...categories.map(({ name }) => categoryLabel(name, scene)),
    search && say('scope.search', { words: plainText(search) }),
    // The ledger finds an account's transfers whichever way they went.
    name && filter.type === 'transfer' ? say('scope.through', { account: name }) : name,
    !min && !max && filter.currency && currencyName(filter.currency, voice),
    ...bounds,
    periodText(filter.when ?? {}, scene),
  ];
  return formatList(
    parts.flatMap((part) => part || []),
    voice,
  );
}
