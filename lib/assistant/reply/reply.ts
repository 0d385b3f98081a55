import type { ModelMessage } from 'ai';
import { interpreterModel } from '../interpreter/model';
import type { Tally } from '../metrics/tally';
import { type ModelSettings, providerModel } from '../provider/model';
import type { Entry } from './entries';
import type { Fault } from './error-frame';
import type { Situation } from './instructions';

/** All that is read before a reply starts, so that no transaction is open while the model answers. */
export interface Reply {
  situation: Situation;
  message: string;
  requestId: string;
  /** The chat's UUID. */
  session: string;
  /** Set in a saved chat. */
  conversationId?: string;
  /** The messages before this one. */
  history: ModelMessage[];
  /** The reply so far, when it goes on after its approvals. */
  earlier: readonly Entry[];
  /** On a retry: a call and a result for each write that an earlier try committed. */
  receipts: readonly Entry[];
  interpreter: boolean;
  /** Why the model may not be called. */
  barred?: Fault;
  tally: Tally;
}

export function modelFor({ interpreter, situation, session }: Reply): ModelSettings {
  return interpreter ? { model: interpreterModel(situation) } : providerModel(session);
}
