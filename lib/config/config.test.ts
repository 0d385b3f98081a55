import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { expect, test } from 'vitest';
import { parseConfig, settings } from './config';

const example = parseEnv(readFileSync('.env.example', 'utf8'));
const names = Object.keys(settings.shape).sort();

test('.env.example lists every setting, with its default or blank', () => {
  expect(Object.keys(example).sort()).toEqual(names);
  expect(parseConfig(example)).toEqual(parseConfig({}));
});

test('the manual lists every setting', () => {
  const manual = readFileSync('docs/configuration.md', 'utf8');
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('blank means unset', () => {
  expect(parseConfig({ PORT: ' ', OPENCODE_API_KEY: '', ALLOW_SIGNUP: '' })).toMatchObject({
    PORT: 3000,
    hasModel: false,
    ALLOW_SIGNUP: false,
  });
});

test('~ in DATA_DIR is the home folder, though no shell has read it', () => {
  expect(parseConfig({ DATA_DIR: '~/ledger' }).DATA_DIR).toBe(join(homedir(), 'ledger'));
});

test('a key or a base URL of your own connects a model', () => {
  expect(parseConfig({ OPENCODE_API_KEY: 'key' }).hasModel).toBe(true);
  expect(parseConfig({ OPENCODE_BASE_URL: 'http://127.0.0.1:11434/v1' }).hasModel).toBe(true);
  expect(parseConfig({ OPENCODE_BASE_URL: `${example.OPENCODE_BASE_URL}/` }).hasModel).toBe(false);
});

test('omit leaves a field out, and zero does not', () => {
  expect(parseConfig({ AI_TEMPERATURE: 'omit', AI_REASONING_EFFORT: 'omit' })).toMatchObject({
    AI_TEMPERATURE: undefined,
    AI_REASONING_EFFORT: undefined,
  });
  expect(parseConfig({ AI_TEMPERATURE: '0' }).AI_TEMPERATURE).toBe(0);
});

test.each([
  ['PORT', '70000'],
  ['PORT', 'eighty'],
  ['AI_TEMPERATURE', 'warm'],
  ['ALLOW_SIGNUP', 'maybe'],
  ['APP_URL', 'money.example.com'],
  ['APP_URL', 'https://example.com/money'],
  ['DATABASE_URL', 'mysql://user:password@127.0.0.1/daftar'],
  ['DATA_DIR', '/opt/node_modules/daftar/data'],
  ['AUTH_SECRET', 'short'],
])('names %s when it is %s, without printing the value', (name, value) => {
  expect(() => parseConfig({ [name]: value })).toThrow(`${name} must`);
  expect(() => parseConfig({ [name]: value })).not.toThrow(value);
});

test('Vercel needs a database server and a secret', () => {
  expect(() => parseConfig({ VERCEL: '1' })).toThrow(
    /DATABASE_URL must be set on Vercel.*AUTH_SECRET must be set on Vercel/s,
  );
});
