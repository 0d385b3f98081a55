import { MESSAGE_CHARACTERS } from '@/lib/assistant/chat/chat-request';
import { MESSAGES, type Messages, translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { priceIn } from '@/lib/ledger/sample/sample-year';
import { toDecimal } from '@/lib/money/decimal';
import { formatDecimal } from '@/lib/money/format-money';
import { type RowWords, rowWords } from '../_rows/row-words';

/** The page's words come ready-made, so that it loads no message parser until a chart needs one. */
export type Words = Omit<Messages['chat'], 'choices'> &
  RowWords &
  Record<'title' | 'loading' | 'undo' | 'timeZone', string> & {
    tools: Record<string, string>;
    charts: Messages['screens']['charts'];
    limit: { characters: number; passed: string };
  };

const COFFEE_DOLLARS = 4;

/** Fifty, unless that buys no coffee, as in toman. */
function coffeePrice(user: Profile): string {
  const price = toDecimal(priceIn(user.currency, COFFEE_DOLLARS), user.currency);
  return formatDecimal(Number(price) > 50 ? price : '50', user);
}

export function wordsFor(user: Profile): Words {
  const t = translator(user);
  const { chat, ledger, screens, shell } = MESSAGES[user.locale];
  const examples = { ...chat.welcome.examples, add: t('chat.welcome.examples.add', { amount: coffeePrice(user) }) };
  return {
    ...chat,
    ...rowWords(user.locale),
    welcome: { ...chat.welcome, examples },
    title: shell.nav.assistant,
    loading: shell.kit.loading,
    undo: shell.kit.undo,
    timeZone: user.time_zone,
    tools: { ...ledger.tools, ...chat.subagent.tools },
    charts: screens.charts,
    limit: { characters: MESSAGE_CHARACTERS, passed: t('agent.request.tooLong', { limit: MESSAGE_CHARACTERS }) },
  };
}
