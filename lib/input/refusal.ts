export const REFUSAL_STATUS = {
  INVALID_ARGUMENTS: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  UNKNOWN_TOOL: 404,
  CONFLICT: 409,
  TOO_LARGE: 413,
  UNREADABLE_FILE: 422,
  RATE_LIMITED: 429,
} as const;
export type RefusalCode = keyof typeof REFUSAL_STATUS;

export interface RefusalDetails {
  /** What to do instead, in the user's language. */
  hint?: string;
  /** The path of the input at fault, such as `transactions.2.amount`. */
  field?: string;
  /** Facts that a caller can act on, such as `not_found`. */
  data?: Record<string, unknown>;
}

const MARK = Symbol.for('daftar.refusal');

/** The only error whose text a user or a model may see. Its message is already in the user's language. */
export class Refusal extends Error {
  readonly [MARK] = true;

  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }

  /** Each route bundle has its own copy of this class. */
  static [Symbol.hasInstance](value: unknown): value is Refusal {
    return typeof value === 'object' && value !== null && MARK in value;
  }
}

export function invalid(field: string, message: string, hint?: string): Refusal {
  return new Refusal('INVALID_ARGUMENTS', message, { field, hint });
}

/** Runs the work for one item of a list, so that a refusal's field says which item it was. */
export function within<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) error.details.field = [path, error.details.field].filter(Boolean).join('.');
    throw error;
  }
}

/** Input as an error message quotes it. */
export function excerpt(text: string): string {
  return text.length > 40 ? `${[...text.slice(0, 80)].slice(0, 40).join('')}…` : text;
}
