import { useEffect, useState } from 'react';
import { requestJson } from '@/app/_ui/request';
import type { ConversationList, ConversationSummary } from '@/lib/assistant/frames';
import { failureOf } from '../_state/failure';
import type { Failure } from '../_state/turn';

const TYPING_MS = 200;

interface ChatList {
  list?: ConversationList;
  failure?: Failure;
  loadMore: () => Promise<void>;
  /** With nothing in its place, the chat leaves the list. */
  replace: (id: string, renamed?: ConversationSummary) => void;
}

function fetchList(search: string, offset: number, signal?: AbortSignal): Promise<ConversationList> {
  return requestJson(`/api/v1/conversations?${new URLSearchParams({ search, offset: String(offset) })}`, { signal });
}

export function useChatList(search: string): ChatList {
  const [{ list, failure }, setState] = useState<Pick<ChatList, 'list' | 'failure'>>({});

  useEffect(() => {
    const stale = new AbortController();
    const load = (): Promise<unknown> =>
      fetchList(search, 0, stale.signal).then(
        (found) => setState({ list: found }),
        (error) => stale.signal.aborted || setState({ failure: failureOf(error) }),
      );
    const timer = setTimeout(load, search ? TYPING_MS : 0);
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [search]);

  const loadMore = async (): Promise<void> => {
    const shown = list?.conversations ?? [];
    const { conversations, has_more } = await fetchList(search, shown.length);
    const fresh = conversations.filter(({ id }) => !shown.some((chat) => chat.id === id));
    setState((now) => (now.list === list ? { list: { conversations: [...shown, ...fresh], has_more } } : now));
  };

  const replace: ChatList['replace'] = (id, renamed) =>
    setState((now) => {
      const conversations = now.list?.conversations.flatMap((chat) => (chat.id === id ? (renamed ?? []) : chat)) ?? [];
      return { list: { conversations, has_more: now.list?.has_more ?? false } };
    });

  return { list, failure, loadMore, replace };
}
