import { cache } from 'react';
import type { Locale } from '@/lib/i18n/locales';
import { MESSAGES, type Messages } from '@/lib/i18n/translator';

/** What it takes to show a row of any table, with no message parser. */
export interface RowWords {
  fields: Messages['chat']['fields'];
  /** The values of fields such as `type` and `sort`. */
  choices: Record<string, string>;
  approval: Messages['chat']['approval'];
  effects: Messages['shell']['activity']['effects'];
  uncategorised: string;
}

/** One object for a whole page, so that it is sent to the browser once. */
export const rowWords = cache((locale: Locale): RowWords => {
  const { chat, ledger, shell } = MESSAGES[locale];
  return {
    fields: chat.fields,
    choices: { ...chat.choices, ...shell.kit.types, ...shell.activity.frequencies },
    approval: chat.approval,
    effects: shell.activity.effects,
    uncategorised: ledger.starters.uncategorised,
  };
});
