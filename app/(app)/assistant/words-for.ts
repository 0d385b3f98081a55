import { MESSAGE_CHARACTERS } from '@/lib/assistant/chat/chat-request';
import { MESSAGES, type Messages, translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';

/** The page's words come ready-made, so that it loads no message parser until a chart needs one. */
export type Words = Messages['chat'] & {
  tools: Record<string, string>;
  charts: Messages['screens']['charts'];
  uncategorised: string;
  timeZone: string;
  limit: { characters: number; passed: string };
};

export function wordsFor(user: Profile): Words {
  const t = translator(user);
  const { chat, ledger, screens } = MESSAGES[user.locale];
  return {
    ...chat,
    tools: { ...ledger.tools, ...chat.subagent.tools },
    charts: screens.charts,
    uncategorised: ledger.starters.uncategorised,
    timeZone: user.time_zone,
    limit: { characters: MESSAGE_CHARACTERS, passed: t('agent.request.tooLong', { limit: MESSAGE_CHARACTERS }) },
  };
}
