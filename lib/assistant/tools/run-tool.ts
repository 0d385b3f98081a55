import { distance } from 'fastest-levenshtein';
import { log } from '@/lib/config/log';
import type { Translator } from '@/lib/i18n/translator';
import { excerpt, Refusal, type RefusalCode } from '@/lib/input/refusal';
import { type Approval, attemptWrite, type HeldWrite, type Writer } from '@/lib/ledger/changes/attempt-write';
import { readLedger } from '@/lib/ledger/session';
import { TOOLS } from './registry';
import { outline, type Tool } from './tool';

/** The server binds this to the signed-in user. No tool takes a user as an argument. */
export interface ToolCaller extends Writer {
  t: Translator;
  /** The tools on offer, when not all. Any other name is unknown. */
  tools?: readonly Tool[];
}

interface ToolSuccess {
  ok: true;
  summary: string;
  data: unknown;
  /** An earlier attempt at this request had committed it, and nothing was written now. */
  repeated?: true;
}

export interface ToolFailure {
  ok: false;
  summary: string;
  data: unknown;
  code: RefusalCode | 'INTERNAL';
  message: string;
  hint: string;
  /** Whether the same call could succeed later. */
  retryable: boolean;
  field?: string;
  expected_args?: unknown;
}

export type ToolResult = ToolSuccess | ToolFailure;

export function unknownTool(t: Translator, name: string, known: readonly { name: string }[]): Refusal {
  const sent = excerpt(name);
  const away = (other: string): number => distance(sent.toLowerCase().replace(/[^a-z]/g, ''), other.toLowerCase());
  const nearest = known
    .map((tool) => tool.name)
    .sort((one, other) => away(one) - away(other))
    .slice(0, 3);
  const hint = t('ledger.tool.nearest', { names: nearest.join(', ') });
  return new Refusal('UNKNOWN_TOOL', t('ledger.tool.unknown', { name: sent }), { hint, data: { nearest } });
}

/** Any error as a result. Only a refusal's words are passed on; anything else goes to the log. */
export function toolFailure(t: Translator, error: unknown, tool?: Tool): ToolFailure {
  if (!(error instanceof Refusal)) {
    log.error({ err: error, tool: tool?.name }, 'A tool failed');
    const message = t('ledger.tool.failed');
    const hint = t('ledger.tool.failedHint');
    return { ok: false, summary: message, data: null, code: 'INTERNAL', message, hint, retryable: true };
  }
  const { code, message, details } = error;
  return {
    ok: false,
    summary: message,
    data: details.data ?? null,
    code,
    message,
    hint: details.hint ?? (details.field ? t('input.fixField', { field: details.field }) : t('ledger.tool.explain')),
    retryable: false,
    ...(details.field && { field: details.field }),
    ...(tool && code === 'INVALID_ARGUMENTS' && { expected_args: outline(tool.parameters) }),
  };
}

/** Never throws. A write that needs the user's yes comes back held; run it again with `approval` once they give it. */
export async function runTool(
  caller: ToolCaller,
  name: string,
  raw: unknown,
  approval?: Approval,
): Promise<ToolResult | HeldWrite> {
  const { t, userId, tools = TOOLS } = caller;
  const tool = tools.find((candidate) => candidate.name === name);
  try {
    if (!tool) throw unknownTool(t, name, tools);
    // Models send nothing at all for a call with no arguments.
    const input = raw === '' ? {} : (raw ?? {});
    if (!tool.writes) return { ok: true, ...(await readLedger(userId, (ledger) => tool.service(ledger, input))) };
    const written = await attemptWrite(caller, name, tool.service, input, approval);
    return 'held' in written ? written : { ok: true, ...written };
  } catch (error) {
    return toolFailure(t, error, tool);
  }
}
