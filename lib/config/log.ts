import { type Logger, pino, stdTimeFunctions } from 'pino';
import { settings } from './config';
import { processWide } from './process-wide';

/**
 * Libraries hang request bodies, rows and headers on their errors, and Postgres quotes the offending value in some
 * messages. Only the fields that cannot hold a user's data are kept.
 */
export function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, statusCode, constraint, routine } = error as Error & Record<string, unknown>;
  const quotesValues = routine !== undefined && /^(22|P0)/.test(String(code));
  const holdsPayload =
    error instanceof SyntaxError || /^AI_(JSONParse|TypeValidation|InvalidToolInput)/.test(error.name);
  return {
    type: error.name,
    message: quotesValues || holdsPayload ? undefined : error.message,
    code,
    statusCode,
    constraint,
    routine,
    stack: error.stack?.match(/^ {4}at .*/gm)?.map((frame) => frame.trim()),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

/** JSON lines on standard output. Pass an error as `{ err }`; never log message text, amounts or keys. */
export const log: Logger = processWide('log', () =>
  pino({
    // Read apart from `config()`, so that importing the log cannot fail on some other bad setting.
    level: settings.shape.LOG_LEVEL.catch('info').parse(process.env.LOG_LEVEL),
    base: undefined,
    timestamp: stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describeError, error: describeError },
  }),
);
