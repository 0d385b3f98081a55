import { useState } from 'react';
import { failureOf } from './_state/failure';
import { useChat, wordFailure } from './chat-context';

interface Attempt {
  attempt: (work: () => Promise<unknown>) => void;
  pending: boolean;
  problem?: string;
}

/** A button's request: one at a time, with its progress and, if it fails, the reason. */
export function useAttempt(): Attempt {
  const { words } = useChat();
  const [state, setState] = useState<Omit<Attempt, 'attempt'>>({ pending: false });
  const attempt: Attempt['attempt'] = (work) => {
    if (state.pending) return;
    setState({ pending: true });
    work().then(
      () => setState({ pending: false }),
      (error) => setState({ pending: false, problem: wordFailure(failureOf(error), words) }),
    );
  };
  return { ...state, attempt };
}
