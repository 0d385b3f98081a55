import { memo, type ReactNode, useState } from 'react';
import { useKit } from '@/app/_ui/kit-context';
import { LANGUAGES } from '@/lib/i18n/locales';
import { changeIdOf } from '@/lib/ledger/changes/change-id';
import { messageDirection } from '@/lib/markdown/direction';
import { hasTable } from '@/lib/markdown/unfinished-blocks';
import { CallCard } from '../_cards/call-card';
import { listOf } from '../_cards/records';
import { SubagentCard } from '../_cards/subagent-card';
import { callsOf, type Part, type Turn, textOf } from '../_state/turn';
import { Markdown } from './markdown';
import { ReplyEnd } from './reply-end';
import styles from './turn-view.module.css';

interface TurnViewProps {
  turn: Turn;
  undone: readonly number[];
  isLatest: boolean;
}

/** A child has a card of its own, so the calls that manage it show only when they fail. */
function isShown(part: Part): boolean {
  return part.type !== 'call' || !part.name.endsWith('Subagent') || part.state === 'failed';
}

/** Not before the reply is whole: a table of its own may still come, and closing this one would make the page jump. */
function tableToOpen(turn: Turn): string | undefined {
  if (turn.streaming || hasTable(textOf(turn))) return undefined;
  const calls = callsOf(turn);
  const last = calls.findLast((call) => listOf(call) || changeIdOf(call) || call.approval);
  return last && listOf(last) ? last.id : undefined;
}

export const TurnView = memo(function TurnView({ turn, undone, isLatest }: TurnViewProps): ReactNode {
  const { message, parts, streaming, failure } = turn;
  const direction = messageDirection(message, LANGUAGES[useKit().voice.locale].direction);
  const [chosenTable, chooseTable] = useState<string>();
  const openTable = chosenTable ?? tableToOpen(turn);

  const draw = (part: Part): ReactNode => {
    if (part.type === 'subagent') return <SubagentCard key={part.id} child={part} around={direction} />;
    if (part.type === 'text') {
      const unfinished = part === parts.at(-1) && (streaming || (failure !== undefined && 'cut'));
      return <Markdown key={part.id} text={part.text} unfinished={unfinished} around={direction} />;
    }
    return (
      <CallCard
        key={part.id}
        call={part}
        isUndone={undone.includes(changeIdOf(part) ?? 0)}
        canDecide={isLatest && !streaming}
        isTableOpen={openTable === part.id}
        chooseTable={chooseTable}
      />
    );
  };

  return (
    <article className={styles.turn}>
      <p dir={direction} className={styles.message} data-role="user">
        {message}
      </p>
      <div className={styles.reply} data-role="assistant" data-latest={isLatest || undefined} aria-busy={streaming}>
        {parts.filter(isShown).map(draw)}
        <ReplyEnd turn={turn} undone={undone} isLatest={isLatest} />
      </div>
    </article>
  );
});
