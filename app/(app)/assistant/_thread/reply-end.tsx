import { CheckCheck, CircleAlert, CircleStop, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Row } from '@/app/_ui/arrange';
import { Button, ButtonLink } from '@/app/_ui/button';
import { Notice } from '@/app/_ui/tone';
import { changeIdOf } from '@/lib/ledger/changes/change-id';
import { Fold } from '../_cards/fold';
import { Steps } from '../_cards/steps';
import { UndoButton } from '../_cards/undo-button';
import { callsOf, type Failure, type Turn } from '../_state/turn';
import { useChat, useCounted, wordFailure } from '../chat-context';
import { Typing } from './typing';

function FailureNotice({ failure, isLatest }: { failure: Failure; isLatest: boolean }): ReactNode {
  const { words, session } = useChat();
  const isStop = failure.code === 'CANCELLED';
  const actions = (
    <Row>
      {failure.code === 'SIGNED_OUT' && (
        <ButtonLink small href="/sign-in" target="_blank">
          {words.reply.signIn}
        </ButtonLink>
      )}
      <Button small onClick={() => session.retry()}>
        <RotateCw />
        {words.reply.retry}
      </Button>
      {failure.offerInterpreter && (
        <Button small onClick={() => session.retry(true)}>
          {words.reply.useInterpreter}
        </Button>
      )}
    </Row>
  );
  return (
    <Notice
      tone={isStop || !isLatest ? 'neutral' : 'danger'}
      icon={isStop ? <CircleStop /> : <CircleAlert />}
      action={isLatest && actions}
    >
      {wordFailure(failure, words)}
    </Notice>
  );
}

/** What follows a reply's text and cards: its failure, what can be done to it as a whole, and its steps. */
export function ReplyEnd(props: { turn: Turn; undone: readonly number[]; isLatest: boolean }): ReactNode {
  const { turn, undone, isLatest } = props;
  const { words, session } = useChat();
  const counted = useCounted();
  const calls = callsOf(turn);
  const waiting = calls.flatMap(({ approval }) => approval?.approvalId ?? []);
  const writes = calls.flatMap((call) => changeIdOf(call) ?? []);
  const canUndoAll = !turn.streaming && writes.length > 1 && writes.some((id) => !undone.includes(id));
  return (
    <>
      {turn.streaming && <Typing label={turn.status} />}
      {turn.failure && <FailureNotice failure={turn.failure} isLatest={isLatest} />}
      {isLatest && !turn.streaming && waiting.length > 1 && (
        <Row>
          <Button variant="primary" onClick={() => session.decide(waiting, 'approve')}>
            <CheckCheck />
            {counted(words.approval.approveAll, waiting.length)}
          </Button>
        </Row>
      )}
      {calls.length > 0 && (
        <Row justify="between">
          <Fold label={counted(words.reply.steps, calls.length)}>
            <Steps steps={calls} />
          </Fold>
          {canUndoAll && <UndoButton label={words.undoAll} undo={() => session.undoReply(turn.requestId)} />}
        </Row>
      )}
    </>
  );
}
