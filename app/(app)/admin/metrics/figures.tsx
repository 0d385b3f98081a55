import type { ReactNode } from 'react';
import { Muted } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import styles from './metrics.module.css';
import { figure, type Shown } from './shown';

export function Figures({ report, t, voice }: Shown): ReactNode {
  const { replies, time_to_first_token_ms: wait, steps, tokens } = report;
  const seconds = (ms: number | null): string =>
    figure(ms && ms / 1000, voice, { style: 'unit', unit: 'second', maximumFractionDigits: 2 });
  const short = (count: number): string => figure(count, voice, { notation: 'compact' });
  const p95 = (value: string): string => t('agent.metrics.p95', { rank: 95, value });
  const figures = [
    [
      'replies',
      figure(replies.total, voice),
      t('agent.metrics.byInterpreter', { n: replies.by_model.interpreter ?? 0 }),
    ],
    ['firstToken', seconds(wait.p50), p95(seconds(wait.p95))],
    ['steps', figure(steps.mean, voice), p95(figure(steps.p95, voice))],
    [
      'tokens',
      short(tokens.input + tokens.output),
      t('agent.metrics.tokensSplit', { input: short(tokens.input), output: short(tokens.output) }),
    ],
  ] as const;
  return (
    <div className={styles.figures}>
      {figures.map(([name, value, detail]) => (
        <Card key={name}>
          <div>
            <h2 className={styles.name}>{t(`agent.metrics.${name}`)}</h2>
            <p className={styles.value}>{value}</p>
            <Muted>{detail}</Muted>
          </div>
        </Card>
      ))}
    </div>
  );
}
