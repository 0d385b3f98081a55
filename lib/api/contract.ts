import type { z } from 'zod';

/** What the OpenAPI document says of one method of one route. */
export interface Contract {
  summary: string;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The media type of a body that is a file. */
  file?: string;
  status?: 200 | 201 | 204;
  /** The answer, in words. */
  gives?: string;
  cookieOnly?: boolean;
  /** It takes an Idempotency-Key, and a token's call may have to wait for approval. */
  guarded?: boolean;
}

export function withContract<Handler extends object>(
  contract: Contract,
  handler: Handler,
): Handler & { contract: Contract } {
  return Object.assign(handler, { contract });
}
