import type { z } from 'zod';
import type * as answers from './answers';

export type AnswerName = keyof typeof answers;
export type Answer<Name extends AnswerName> = z.output<(typeof answers)[Name]>;

/** What the OpenAPI document says of one method of one route. */
export interface Contract<Name extends AnswerName = AnswerName> {
  summary: string;
  query?: z.ZodType;
  body?: z.ZodType;
  /** The media type of a body that is a file. */
  file?: string;
  status?: 200 | 201 | 204;
  gives?: Name;
  /** The media types of an answer that is a file. */
  givesFile?: string[];
  cookieOnly?: boolean;
  /** It takes an Idempotency-Key, and a token's call may have to wait for approval. */
  guarded?: boolean;
}
