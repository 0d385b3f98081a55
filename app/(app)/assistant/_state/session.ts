import { request, requestJson } from '@/app/_ui/request';
import type { ChatRequest, ConversationPage, ReplyUndone } from '@/lib/assistant/frames';
import { EMPTY_CHAT, historyOf } from './chat';
import { failureOf } from './failure';
import { LiveReply } from './live-reply';
import { newUuid } from './new-uuid';
import type { ReplyStream } from './reply-stream';
import { ChatStore } from './store';
import { callsOf, type Turn } from './turn';

export type Decision = 'approve' | 'decline';

/** One open chat: what the user can do in it, and the requests that this takes. */
export class ChatSession {
  readonly id: string;
  readonly store: ChatStore;
  private live?: LiveReply;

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
        (page) => this.showLatest(page),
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
    this.store.dispatch({ type: 'earlier', page: await this.fetchPage(`?before=${this.store.chat.before}`) });
  }

  send(message: string): void {
    if (this.last?.streaming) return;
    const requestId = newUuid();
    this.store.dispatch({ type: 'sent', requestId, message });
    this.ask({ requestId, message });
  }

  /** The same request id, so that nothing is written twice. */
  retry(interpreter?: boolean): void {
    const turn = this.last;
    if (!turn || turn.streaming || this.resume()) return;
    this.store.dispatch({ type: 'resumed' });
    this.ask({ requestId: turn.requestId, message: turn.message, interpreter });
  }

  /** One at a time, and no further once one has not gone through. */
  async decide(approvalIds: string[], decision: Decision): Promise<void> {
    if (this.last?.streaming) return;
    for (const approvalId of approvalIds) {
      this.store.dispatch({ type: 'deciding', approvalId });
      const live = this.play((stream) => stream.post(`/assistant/approvals/${approvalId}`, { decision }));
      await live.ended;
      if (live.stopped) return;
      const isPending = this.last && callsOf(this.last).some((call) => call.approval?.approvalId === approvalId);
      if (isPending) return this.catchUp(approvalId);
    }
  }

  /** A temporary reply ends with its connection, unless that is about to bring the result of a decision. */
  stop(): void {
    if (!this.last?.streaming) return;
    this.live?.stop(!this.temporary || callsOf(this.last).some((call) => call.state === 'deciding'));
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

  private fetchPage(query: string, signal?: AbortSignal): Promise<ConversationPage> {
    return requestJson(`/api/v1/conversations/${encodeURIComponent(this.id)}${query}`, { signal });
  }

  private showLatest(page: ConversationPage): void {
    this.store.dispatch({ type: 'latest', page });
    if (page.run) this.play((stream) => stream.follow(), page.run.id);
  }

  /** The approval may have been settled in another tab, or by a request whose answer was lost. */
  private async catchUp(approvalId: string): Promise<void> {
    const { live } = this;
    const page = this.temporary ? undefined : await this.fetchPage('').catch(() => undefined);
    if (!page || live !== this.live) return;
    const frames = page.messages.flatMap((message) => message.frames);
    const isPending = frames.some((frame) => frame.type === 'approval' && frame.approvalId === approvalId);
    if (page.run || !isPending) this.showLatest(page);
  }

  private ask(asked: Pick<ChatRequest, 'message' | 'requestId' | 'interpreter'>): void {
    const body: ChatRequest = this.temporary
      ? { ...asked, chatId: this.id, history: historyOf(this.store.chat.turns.slice(0, -1)) }
      : { ...asked, conversationId: this.id };
    const accepted = (): unknown =>
      this.last?.requestId === asked.requestId && this.store.dispatch({ type: 'accepted' });
    this.play((stream) => stream.post('/assistant/stream', body, accepted));
  }

  /** Picks up a saved reply whose connection was lost, if there is one. */
  private resume(): boolean {
    if (!this.live?.stream.runId || this.last?.failure?.code !== 'DISCONNECTED') return false;
    this.store.dispatch({ type: 'resumed' });
    this.live.play((stream) => stream.follow());
    return true;
  }

  private play(read: (stream: ReplyStream) => Promise<void>, runId?: string): LiveReply {
    const before = this.live;
    this.live = new LiveReply(this.store, this.last?.requestId ?? '', runId);
    this.live.play(read, before);
    return this.live;
  }
}
