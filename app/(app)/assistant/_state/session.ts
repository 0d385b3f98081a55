import type { ChatRequest, ConversationPage, Frame, ReplyUndone } from '@/lib/assistant/frames';
import { EMPTY_CHAT, historyOf } from './chat';
import { newUuid } from './new-uuid';
import { ReplyStream } from './reply-stream';
import { failureOf, request, requestJson } from './request';
import { ChatStore } from './store';
import { callsOf, type Turn } from './turn';

export type Decision = 'approve' | 'decline';

/** How long a stopped reply may take to send its last receipts. */
const STOPPING_MS = 10_000;

/** One open chat: what the user can do in it, and the requests that this takes. */
export class ChatSession {
  readonly id: string;
  readonly store: ChatStore;
  private live?: { stream: ReplyStream; stopped: boolean; ended: Promise<void> };
  /** Counts what the user has started or stopped, so that a step which had to wait can tell that it is stale. */
  private moves = 0;

  constructor(
    readonly temporary: boolean,
    storedId?: string,
  ) {
    this.id = storedId ?? newUuid();
    this.store = new ChatStore(storedId ? { ...EMPTY_CHAT, opening: 'loading' } : EMPTY_CHAT);
  }

  private get last(): Turn | undefined {
    return this.store.chat.turns.at(-1);
  }

  /** Loads a stored chat and follows its running reply. The function returned leaves it; a saved reply carries on. */
  open(): () => void {
    const closed = new AbortController();
    if (this.store.chat.opening === 'loading') {
      this.fetchPage('', closed.signal).then(
        ({ run }) => run && this.play((stream) => stream.follow(), run.id),
        (error) => closed.signal.aborted || this.store.dispatch({ type: 'unopened', failure: failureOf(error) }),
      );
    }
    window.addEventListener('online', () => this.resume(), { signal: closed.signal });
    return () => {
      closed.abort();
      this.live?.stream.leave();
    };
  }

  async loadEarlier(): Promise<void> {
    await this.fetchPage(`?before=${this.store.chat.before}`);
  }

  send(message: string): void {
    if (this.last?.streaming) return;
    const requestId = newUuid();
    void this.next(() => {
      this.store.dispatch({ type: 'sent', requestId, message });
      return this.ask({ requestId, message });
    });
  }

  /** The same request id, so that nothing is written twice. */
  retry(interpreter?: boolean): void {
    const turn = this.last;
    if (!turn || turn.streaming || this.resume()) return;
    void this.next(() => {
      this.store.dispatch({ type: 'resumed' });
      return this.ask({ requestId: turn.requestId, message: turn.message, interpreter });
    });
  }

  /** One at a time, and no further once one has not gone through. */
  decide(approvalIds: string[], decision: Decision): void {
    if (this.last?.streaming) return;
    void this.next(async () => {
      for (const approvalId of approvalIds) {
        this.store.dispatch({ type: 'deciding', approvalId });
        await this.play((stream) => stream.post(`/assistant/approvals/${approvalId}`, { decision }));
        const isPending = this.last && callsOf(this.last).some((call) => call.approval?.approvalId === approvalId);
        if (isPending || this.live?.stopped) return;
      }
    });
  }

  /** Frees the page at once. A saved reply or a decision is still read to its end, for the receipt of a write that was under way. */
  stop(): void {
    const { live } = this;
    if (!live || !this.last?.streaming) return;
    const isDeciding = callsOf(this.last).some((call) => call.state === 'deciding');
    live.stopped = true;
    this.store.dispatch({ type: 'failed', failure: { code: 'CANCELLED' } });
    if (live.stream.runId) this.cancelRun(live.stream.runId);
    setTimeout(() => live.stream.leave(), this.temporary && !isDeciding ? 0 : STOPPING_MS);
  }

  async undo(changeId: number): Promise<void> {
    await request(`/api/v1/changes/${changeId}/undo`, { method: 'POST' });
    this.store.dispatch({ type: 'undone', changeIds: [changeId] });
  }

  async undoReply(requestId: string): Promise<void> {
    const path = `/assistant/replies/${encodeURIComponent(requestId)}/undo`;
    const undone = await requestJson<ReplyUndone>(path, { method: 'POST' });
    this.store.dispatch({ type: 'undone', changeIds: undone.undone_change_ids });
  }

  private async fetchPage(query: string, signal?: AbortSignal): Promise<ConversationPage> {
    const path = `/api/v1/conversations/${encodeURIComponent(this.id)}${query}`;
    const page = await requestJson<ConversationPage>(path, { signal });
    this.store.dispatch({ type: 'page', page });
    return page;
  }

  /** Waits for a stopped reply to end, since a chat has one run at a time. Of two steps that wait, the later is taken. */
  private async next(step: () => Promise<void>): Promise<void> {
    this.moves += 1;
    const move = this.moves;
    if (this.live?.stopped) await this.live.ended;
    if (move === this.moves) await step();
  }

  private ask(asked: Pick<ChatRequest, 'message' | 'requestId' | 'interpreter'>): Promise<void> {
    const body: ChatRequest = this.temporary
      ? { ...asked, chatId: this.id, history: historyOf(this.store.chat.turns.slice(0, -1)) }
      : { ...asked, conversationId: this.id };
    return this.play((stream) =>
      stream.post('/assistant/stream', body, () => this.store.dispatch({ type: 'accepted' })),
    );
  }

  /** Picks up a saved reply whose connection was lost, if there is one. */
  private resume(): boolean {
    const { live } = this;
    if (!live?.stream.runId || this.last?.failure?.code !== 'DISCONNECTED') return false;
    this.store.dispatch({ type: 'resumed' });
    live.ended = live.stream.follow().catch((error) => this.fail(error));
    return true;
  }

  private play(read: (stream: ReplyStream) => Promise<void>, runId?: string): Promise<void> {
    const stream = new ReplyStream((frame) => this.receive(frame), runId);
    this.live = { stream, stopped: false, ended: read(stream).catch((error) => this.fail(error)) };
    return this.live.ended;
  }

  private receive(frame: Frame): void {
    if (this.live?.stopped && frame.type === 'run') this.cancelRun(frame.runId);
    if (this.live?.stopped && (frame.type === 'text' || frame.type === 'error')) return;
    this.store.dispatch({ type: 'frame', frame });
  }

  private fail(error: unknown): void {
    this.store.dispatch({ type: 'failed', failure: this.live?.stopped ? { code: 'CANCELLED' } : failureOf(error) });
  }

  private cancelRun(runId: string): void {
    const { live } = this;
    request(`/assistant/runs/${runId}/cancel`, { method: 'POST', keepalive: true }).catch(() => live?.stream.leave());
  }
}
