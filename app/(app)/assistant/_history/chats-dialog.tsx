import { Search } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { Notice } from '@/app/_ui/tone';
import { Typing } from '../_thread/typing';
import { useChat, wordFailure } from '../chat-context';
import { useAttempt } from '../use-attempt';
import { ChatRow } from './chat-row';
import styles from './chats.module.css';
import { useChatList } from './use-chat-list';

/** `onGone` is called when the chat that is open has been deleted. */
export default function ChatsDialog({ onClose, onGone }: { onClose: () => void; onGone: () => void }): ReactNode {
  const { words, session } = useChat();
  const { history } = words;
  const [search, setSearch] = useState('');
  const { list, failure, loadMore, replace } = useChatList(search.trim());
  const more = useAttempt();
  const problem = failure ? wordFailure(failure, words) : more.problem;

  const remove = (id: string): void => {
    replace(id);
    if (id === session.id) onGone();
  };

  return (
    <Dialog dismissible title={history.title} onClose={onClose}>
      <label className={styles.input}>
        <Search />
        <input
          type="search"
          maxLength={200}
          aria-label={history.search}
          placeholder={history.search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </label>
      <div className={styles.results}>
        {!list && !failure && <Typing label={words.loading} />}
        <p role="status" className={styles.none}>
          {list?.conversations.length === 0 && (search ? history.noMatch : history.none)}
        </p>
        <ul>
          {list?.conversations.map((chat) => (
            <ChatRow key={chat.id} chat={chat} onRenamed={(renamed) => replace(chat.id, renamed)} onDeleted={remove} />
          ))}
        </ul>
        {problem && <Notice tone="danger">{problem}</Notice>}
        {list?.has_more && (
          <Button wide variant="ghost" busy={more.pending} onClick={() => more.attempt(loadMore)}>
            {history.more}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
