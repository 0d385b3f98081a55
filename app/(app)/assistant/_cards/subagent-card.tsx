import { GitBranch } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { Button } from '@/app/_ui/button';
import { request } from '@/app/_ui/request';
import { Notice } from '@/app/_ui/tone';
import type { SubagentFrame } from '@/lib/assistant/frames';
import type { Direction } from '@/lib/markdown/direction';
import { Markdown } from '../_thread/markdown';
import { useChat } from '../chat-context';
import { useAttempt } from '../use-attempt';
import { Card } from './card';
import styles from './card.module.css';
import { type Step, Steps } from './steps';

export const SubagentCard = memo(function SubagentCard(props: { child: SubagentFrame; around: Direction }): ReactNode {
  const { child, around } = props;
  const { subagent } = useChat().words;
  const { attempt, pending, problem } = useAttempt();
  const steps = child.steps.map((step): Step => ({ ...step, state: step.ok ? 'done' : 'failed' }));
  const cancel = (): Promise<Response> => request(`/assistant/subagents/${child.id}/cancel`, { method: 'POST' });
  return (
    <Card icon={GitBranch} title={subagent.title} state={child.state}>
      <div className={styles.child}>
        <Markdown text={child.task} around={around} />
        {steps.length > 0 && <Steps steps={steps} />}
        {child.summary && <Markdown text={child.summary} around={around} />}
        {child.state === 'running' && problem && <Notice tone="danger">{problem}</Notice>}
        {child.state === 'running' && (
          <div>
            <Button small busy={pending} onClick={() => attempt(cancel)}>
              {subagent.cancel}
            </Button>
          </div>
        )}
      </div>
    </Card>
  );
});
