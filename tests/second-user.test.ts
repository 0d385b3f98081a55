import { expect, test } from 'vitest';
import { entryPoints, sources } from './support/entry-points';

/** These take no user and give everyone the same answer. */
const PUBLIC = [
  'GET /api/health',
  'GET /api/v1/openapi.json',
  'GET /manifest.webmanifest',
  ...['GET', 'POST', 'PUT', 'PATCH', 'DELETE'].map((method) => `${method} /api/[...unknown]`),
];

function namedInTests(text) {
  const calls = [...text.matchAll(/\bsecondUser\(((?:\s*'[^']+',?)+)\s*\)/g)];
  return calls.flatMap(([, literals]) => [...literals.matchAll(/'([^']+)'/g)].map(([, name]) => name));
}

const existing = sources(['app', 'lib'], /(?<!\.test)\.tsx?$/).flatMap(entryPoints);
const tested = sources(['app', 'lib', 'tests'], /(?<!second-user)\.(test|spec)\.tsx?$/).flatMap(({ text }) =>
  namedInTests(text),
);

test('every route and server action has a second-user test', () => {
  expect(existing.filter((name) => !tested.includes(name) && !PUBLIC.includes(name))).toEqual([]);
});

test('every name in a second-user test is a route or server action', () => {
  expect([...tested, ...PUBLIC].filter((name) => !existing.includes(name))).toEqual([]);
});

test.each([
  ['app/(app)/a/[id]/route.ts', 'export const maxDuration = 1;\nexport async function PUT() {}', ['PUT /a/[id]']],
  ['app/a/route.ts', 'export { handle as GET, POST };', ['GET /a', 'POST /a']],
  ['app/a/route.ts', 'export const { GET, POST } = handlers;', ['GET /a', 'POST /a']],
  ['app/a/actions.ts', "'use server';\n\nexport async function save() {}", ['a/save']],
  ['app/a/page.tsx', "async function save() {\n  'use server';\n}", ['an inline action in app/a/page.tsx']],
])('finds the entry points of %s: %j', (path, text, expected) => {
  expect(entryPoints({ path, text })).toEqual(expected);
});
