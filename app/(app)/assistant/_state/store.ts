import { type Chat, type ChatEvent, reduceChat } from './chat';

const RENDER_MS = 60;
const CAN_WAIT = ['text', 'status', 'subagent', 'run'];

/** Holds a chat for React. Text is shown at most once in 60 ms; a card, a failure or the end is shown at once. */
export class ChatStore {
  private shown: Chat;
  private resting?: ReturnType<typeof setTimeout>;
  private readonly listeners = new Set<() => void>();

  constructor(public chat: Chat) {
    this.shown = chat;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  readonly snapshot = (): Chat => this.shown;

  dispatch(event: ChatEvent): void {
    this.chat = reduceChat(this.chat, event);
    if (!(this.resting && event.type === 'frame' && CAN_WAIT.includes(event.frame.type))) this.show();
  }

  private show(): void {
    clearTimeout(this.resting);
    this.resting = undefined;
    if (this.shown === this.chat) return;
    this.shown = this.chat;
    this.resting = setTimeout(() => this.show(), RENDER_MS);
    for (const listener of this.listeners) listener();
  }
}
