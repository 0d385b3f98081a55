import { randomUUID } from 'node:crypto';
import { changeIdOf } from '@/lib/ledger/changes/change-id';
import type { PendingWrite } from '../approvals/store';
import type { Family } from '../subagents/family';
import { SUBAGENT_TOOLS } from '../subagents/tools';
import { TOOLS } from '../tools/registry';
import { runTool, type ToolCaller, type ToolResult, toolFailure, unknownTool } from '../tools/run-tool';
import type { ToolSpec } from './converse';
import { type CallEntry, type Entry, resultsOf } from './entries';
import type { Reply } from './reply';
import { countCall, resultEntry } from './tool-results';

export const REPLY_TOOLS: readonly ToolSpec[] = [...TOOLS, ...SUBAGENT_TOOLS];

export type HeldCall = PendingWrite & { id: string; callId: string };

/** Runs a reply's calls as the signed-in user, and gathers the writes that have to wait for approval. */
export class ReplyCalls {
  readonly held: HeldCall[] = [];
  private readonly caller: ToolCaller;

  constructor(
    private readonly reply: Reply,
    private readonly family: Family,
    private readonly emit: (entry: Entry) => void,
  ) {
    const { situation, requestId, earlier } = reply;
    const ownChanges = new Set(resultsOf(earlier).flatMap((result) => changeIdOf(result) ?? []));
    this.caller = {
      userId: situation.profile.id,
      t: situation.t,
      source: 'assistant',
      delegated: true,
      requestId,
      ownChanges,
    };
  }

  async run(call: CallEntry, input: unknown): Promise<void> {
    // On a retry a write may turn out to be one whose receipt is on screen already, and that gets no second card.
    const mayRepeat = this.reply.receipts.some((entry) => entry.type === 'tool_call' && entry.name === call.name);
    if (!mayRepeat) this.emit(call);
    const result = await this.outcome(call.name, input);
    const _repeat = 'repeated' in result && mayRepeat ? true : undefined;
    if (mayRepeat) this.emit({ ...call, _repeat });
    countCall(this.reply.tally, call.name, 'code' in result ? result.code : undefined);
    if ('held' in result)
      this.held.push({ ...result, id: randomUUID(), callId: call.id, name: call.name, arguments: input });
    else this.emit({ ...resultEntry(call, result), _repeat });
  }

  private async outcome(name: string, input: unknown): ReturnType<typeof runTool> {
    if (TOOLS.some((tool) => tool.name === name)) return runTool(this.caller, name, input);
    const { t } = this.caller;
    if (!SUBAGENT_TOOLS.some((tool) => tool.name === name)) return toolFailure(t, unknownTool(t, name, REPLY_TOOLS));
    return this.family.call(name, input).then(
      (outcome): ToolResult => ({ ok: true, ...outcome }),
      (error: unknown) => toolFailure(t, error),
    );
  }
}
