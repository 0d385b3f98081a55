import { MESSAGE_CHARACTERS } from '@/lib/assistant/chat/chat-request';
import { MESSAGES, type Messages, translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';

/** The page's words come ready-made, so that it loads no message parser until a chart needs one. */
export type Words = Omit<Messages['chat'], 'choices'> &
  Record<'title' | 'loading' | 'undo' | 'uncategorised' | 'timeZone', string> & {
    tools: Record<string, string>;
    /** The values of fields such as `type` and `sort`. */
    choices: Record<string, string>;
    charts: Messages['screens']['charts'];
    limit: { characters: number; passed: string };
  };

export function wordsFor(user: Profile): Words {
  const t = translator(user);
  const { chat, ledger, screens, shell } = MESSAGES[user.locale];
  return {
    ...chat,
    title: shell.nav.assistant,
    loading: shell.kit.loading,
    undo: shell.kit.undo,
    uncategorised: ledger.starters.uncategorised,
    timeZone: user.time_zone,
    tools: { ...ledger.tools, ...chat.subagent.tools },
    choices: { ...chat.choices, ...shell.kit.types, ...shell.activity.frequencies },
    charts: screens.charts,
    limit: { characters: MESSAGE_CHARACTERS, passed: t('agent.request.tooLong', { limit: MESSAGE_CHARACTERS }) },
  };
}
