import { LOCALES, type Locale } from '@/lib/i18n/locales';
import { MESSAGES } from '@/lib/i18n/translator';
import type { Account, Named } from '@/lib/ledger/ledger';
import { starterNames } from '@/lib/ledger/starters';
import type { InterpreterContext } from '../context';
import { type Dictionary, dictionaryOf, keyOf, merge } from './dictionary';
import type { Senses } from './token';

/** A name is also known without its Arabic article, which the tagger reads as a prefix. */
export function keysOfName(name: string): string[] {
  const key = keyOf(name);
  return [...new Set([key, keyOf(name.replaceAll('\u200c', ' ')), key.replace(/^ال(?=...)/, '')])];
}

/** A starter answers in the message's language and in English. Its third name could be another word here. */
function keysOfItem({ name, starter }: Named, locale: Locale): string[] {
  if (!starter) return keysOfName(name);
  const renamed = starterNames(starter).includes(name) ? [] : [name];
  return [...renamed, ...[locale, 'en' as const].map((each) => MESSAGES[each].ledger.starters[starter])].flatMap(
    keysOfName,
  );
}

export function listedSenses(key: string): Senses[] {
  return LOCALES.flatMap((locale) => dictionaryOf(locale).get(key) ?? []);
}

function isDetail({ roles, topic }: Senses): boolean {
  return !topic && roles.join() === 'detail';
}

/** The kinds of account that a name speaks of, in any language: "Visa card" is `credit` and `card`. */
export function kindsOf({ name }: Account): string[] {
  const keys = [name, ...name.split(/\s+/)].flatMap(keysOfName);
  return keys.flatMap(listedSenses).flatMap(({ values }) => values.accountKind ?? []);
}

/** The user's categories and accounts. An account also answers to each word of its name that means nothing else. */
export function ownNames({ accounts, categories }: InterpreterContext, locale: Locale): Dictionary {
  const names: Dictionary = new Map();
  for (const category of categories) {
    for (const key of keysOfItem(category, locale)) names.set(key, merge(names.get(key), { category }));
  }
  const name = (key: string, account: Account): void => {
    const known = names.get(key);
    names.set(key, merge(known, { accounts: [...new Set([...(known?.accounts ?? []), account])] }));
  };
  for (const account of accounts) for (const key of keysOfItem(account, locale)) name(key, account);
  const whole = new Set(names.keys());
  for (const account of accounts) {
    const words = account.name.split(/[\s()-]+/).map(keysOfName);
    const telling = words.filter((keys) =>
      keys.every((key) => /\p{L}{3}/u.test(key) && listedSenses(key).every(isDetail)),
    );
    for (const key of telling.flat()) if (!whole.has(key)) name(key, account);
  }
  return names;
}
