import { withUser } from '@/db/user-handle';
import { parseInput } from '@/lib/input/parse-input';
import { Refusal } from '@/lib/input/refusal';
import type { Outcome } from '@/lib/ledger/operation';
import type { SubagentFrame } from '../frames';
import { LiveRun } from '../runs/live-run';
import { insertRun } from '../runs/store';
import { type Parent, runChild } from './child';
import { childSchema, spawnSchema } from './tools';

const AT_A_TIME = 2;

interface Child {
  run: LiveRun;
  ended: Promise<SubagentFrame>;
}

/** One reply's sub-agents. Each method is a tool, and throws a `Refusal` for the model to read. */
export class Family {
  private readonly children = new Map<string, Child>();
  private running = 0;

  constructor(private readonly parent: Parent) {}

  call(name: string, input: unknown): Promise<Outcome<object>> {
    if (name === 'SpawnSubagent') return this.spawn(input);
    return name === 'AwaitSubagent' ? this.await(input) : this.cancel(input);
  }

  /** A child ends when its parent does. */
  async end(): Promise<void> {
    for (const { run } of this.children.values()) run.stop();
    await Promise.all([...this.children.values()].map((child) => child.ended));
  }

  private async spawn(input: unknown): Promise<Outcome<object>> {
    const { situation, conversationId, requestId } = this.parent.reply;
    const { t, profile } = situation;
    const { task } = parseInput(spawnSchema, input, t);
    if (this.running >= AT_A_TIME) {
      throw new Refusal('CONFLICT', t('agent.subagent.tooMany'), { hint: t('agent.subagent.awaitFirst') });
    }
    const run = new LiveRun(profile.id);
    await withUser(profile.id, (handle) => insertRun(handle, 'subagent', { id: run.id, conversationId, requestId }));
    this.running += 1;
    const ended = runChild(run, task, this.parent).finally(() => {
      this.running -= 1;
    });
    this.children.set(run.id, { run, ended });
    return { summary: t('agent.subagent.started'), data: { id: run.id } };
  }

  private async await(input: unknown): Promise<Outcome<object>> {
    return this.report(await this.find(input).ended);
  }

  private async cancel(input: unknown): Promise<Outcome<object>> {
    const { run, ended } = this.find(input);
    run.stop();
    return this.report(await ended);
  }

  private report({ id, task, state, summary }: SubagentFrame): Outcome<object> {
    const { t } = this.parent.reply.situation;
    const told = state === 'running' ? 'started' : state;
    const rest =
      state === 'done' ? { answer: summary } : { reason: summary || undefined, hint: t('agent.subagent.carryOn') };
    return { summary: t(`agent.subagent.${told}`), data: { id, task, state, ...rest } };
  }

  private find(input: unknown): Child {
    const { t } = this.parent.reply.situation;
    const child = this.children.get(parseInput(childSchema, input, t).id);
    if (!child) throw new Refusal('NOT_FOUND', t('agent.missing.subagent'), { hint: t('agent.subagent.useOwnId') });
    return child;
  }
}
