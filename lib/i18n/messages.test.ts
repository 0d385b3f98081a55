import { createTranslator } from 'use-intl/core';
import { expect, test } from 'vitest';
import { LOCALES } from './locales';
import { MESSAGES } from './translator';

const flatten = (tree, path = []) =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[[...path, key].join('.'), value]] : flatten(value, [...path, key]),
  );
const english = new Map(flatten(MESSAGES.en));

test.each(LOCALES)('%s has every message, and each one compiles', (locale) => {
  const own = flatten(MESSAGES[locale]);
  expect(own.map(([key]) => key).sort()).toEqual([...english.keys()].sort());
  const faults = [];
  const t = createTranslator({ locale, messages: MESSAGES[locale], onError: (error) => faults.push(error.message) });
  for (const [key, message] of own) {
    const values = [...`${english.get(key)}`.matchAll(/\{(\w+)/g)].map(([, name]) => [name, 3]);
    const tags = [...message.matchAll(/<(\w+)>/g)].map(([, name]) => [name, (text) => text]);
    t.markup(key, Object.fromEntries([...values, ...tags]));
  }
  expect(faults).toEqual([]);
});

test.each(['ar', 'fa'])('%s leaves no sentence in English', (locale) => {
  const words = (message) => message.replace(/\{\w+(, \w+)?\}|<\/?\w+>/g, '').match(/\b[a-z]{3,}\b/g) ?? [];
  const left = flatten(MESSAGES[locale]).filter(
    ([, message]) => !/\p{Script=Arabic}/u.test(message) && words(message).length > 1,
  );
  expect(left).toEqual([]);
});

test('Arabic and Persian each use their own yeh and kaf', () => {
  const holding = (locale, letters) =>
    flatten(MESSAGES[locale])
      .filter(([, message]) => letters.test(message))
      .map(([key]) => key);
  expect({ ar: holding('ar', /[یک]/), fa: holding('fa', /[يك]/) }).toEqual({ ar: [], fa: [] });
});
