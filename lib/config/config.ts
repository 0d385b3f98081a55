import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';
import { processWide } from './process-wide';
import { SetupError } from './setup-error';

const webAddress = z
  .url({ protocol: /^https?$/, error: 'must be an address that starts with http:// or https://' })
  .transform((url) => url.replace(/\/+$/, ''));

const flag = z.stringbool({ error: 'must be true or false' });

function wholeNumber(least: number, most: number): z.ZodCoercedNumber {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

function orOmit<Value>(schema: z.ZodType<Value>, error: string): z.ZodType<Value | undefined> {
  return z.union([z.literal('omit').transform(() => undefined), schema], { error });
}

/** Every setting. `.env.example` and docs/configuration.md list the same names. */
export const settings = z.object({
  OPENCODE_API_KEY: z.string().optional(),
  OPENCODE_BASE_URL: webAddress.default('https://opencode.ai/zen/go/v1'),
  AI_MODEL: z.string().default('hy3'),
  AI_REASONING_EFFORT: orOmit(
    z.enum(['none', 'minimal', 'low', 'medium', 'high', 'xhigh', 'max']),
    'must be none, minimal, low, medium, high, xhigh, max or omit',
  ).prefault('low'),
  AI_TEMPERATURE: orOmit(
    z.coerce.number().refine((value) => value >= 0 && value <= 2, 'must be a number from 0 to 2, or omit'),
    'must be a number from 0 to 2, or omit',
  ).prefault('0.2'),
  AI_IDLE_TIMEOUT: wholeNumber(1, 300).default(90),
  CHAT_RATE_LIMIT: wholeNumber(1, 1_000_000).default(30),
  DAILY_TOKEN_LIMIT: wholeNumber(1, 1_000_000_000_000).default(2_000_000),

  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres:// or postgresql://')
    .optional(),
  DATABASE_POOL_SIZE: wholeNumber(1, 1000).optional(),
  DATA_DIR: z
    .string()
    .default('./data')
    .transform((path) => resolve(/* turbopackIgnore: true */ path.replace(/^~(?=$|[\\/])/, homedir)))
    .refine(
      (path) => !/[\\/]node_modules([\\/]|$)/.test(path),
      'must be outside node_modules, which an upgrade erases',
    ),
  BACKUP_DAYS: wholeNumber(0, 3650).default(7),

  HOST: z.union([z.ipv6(), z.hostname()], { error: 'must be a host name or an IP address' }).default('127.0.0.1'),
  PORT: wholeNumber(1, 65_535).default(3000),
  APP_URL: webAddress.refine((url) => URL.parse(url)?.pathname === '/', 'must have no path').optional(),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], { error: 'must be debug, info, warn, error or silent' })
    .default('info'),

  AUTH_SECRET: z.string().min(16, 'must have at least 16 characters; `openssl rand -base64 32` makes one').optional(),
  ALLOW_SIGNUP: flag.default(false),
  SETUP_CODE: z.string().optional(),
  OIDC_ISSUER: z.url({ protocol: /^https?$/, error: 'must be the address of the identity provider' }).optional(),
  OIDC_CLIENT_ID: z.string().optional(),
  OIDC_CLIENT_SECRET: z.string().optional(),
  OIDC_NAME: z.string().optional(),
});

type Settings = z.infer<typeof settings>;
type Environment = Record<string, string | undefined>;

export interface Config extends Settings {
  /** A key or a base URL of the operator's own is set. Otherwise the built-in interpreter answers. */
  hasModel: boolean;
  onVercel: boolean;
}

function missingSettings(given: Environment): string[] {
  const need = (names: (keyof Settings)[], reason: string): string[] =>
    names.filter((name) => !given[name]).map((name) => `${name} must be set ${reason}`);
  const oidc: (keyof Settings)[] = ['OIDC_ISSUER', 'OIDC_CLIENT_ID', 'OIDC_CLIENT_SECRET'];
  return [
    ...(given.VERCEL ? need(['DATABASE_URL', 'AUTH_SECRET'], 'on Vercel, which keeps no files') : []),
    ...(oidc.some((name) => given[name]) ? need(oidc, 'for single sign-on') : []),
  ];
}

export function parseConfig(environment: Environment): Config {
  const given: Environment = Object.fromEntries(
    Object.entries(environment).map(([name, value]) => [name, value?.trim() || undefined]),
  );
  const { data, error } = settings.safeParse(given);
  const faults = [
    ...new Set(error?.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`)),
    ...missingSettings(given),
  ];
  if (!data || faults.length > 0) throw new SetupError(`Check your settings:\n  ${faults.join('\n  ')}`);

  const ownServer = data.OPENCODE_BASE_URL !== settings.shape.OPENCODE_BASE_URL.parse(undefined);
  return { ...data, hasModel: Boolean(data.OPENCODE_API_KEY) || ownServer, onVercel: Boolean(given.VERCEL) };
}

const parsed = processWide<{ config?: Config }>('config', () => ({}));

export function config(): Config {
  parsed.config ??= parseConfig(process.env);
  return parsed.config;
}

/** Makes the next `config()` read the environment again, for tests and benchmarks. */
export function resetConfig(): void {
  parsed.config = undefined;
}
