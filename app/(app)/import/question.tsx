import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import { useKit } from '@/app/_ui/kit-context';
import { formatDate } from '@/lib/calendar/format-date';
import { CHOICES } from '@/lib/statements/choices';
import type { ReadOptions } from '@/lib/statements/read-options';
import type { Question as Asked, DateReadings } from '@/lib/statements/unreadable';
import styles from './import.module.css';

interface QuestionProps {
  message: string;
  question: Asked;
  dates?: DateReadings;
  parts: string[];
  onAnswer: (options: ReadOptions) => void;
}

export function Question({ message, question, dates, parts, onAnswer }: QuestionProps): ReactNode {
  const t = useTranslations('statements.page');
  const { voice } = useKit();
  const answers = (): [label: string, options: ReadOptions, meaning?: string][] => {
    if (dates) {
      return CHOICES.date_order.flatMap((order) => {
        const date = dates[order];
        return date ? [[t(`choices.${order}`), { date_order: order }, formatDate(date, voice)]] : [];
      });
    }
    if (question === 'ignore_balance') return [[t('ignoreBalance'), { ignore_balance: true }]];
    if (question === 'part')
      return parts.map((name, at) => [t('partName', { number: at + 1, name }), { part: at + 1 }]);
    return CHOICES[question].map((value) => [t(`choices.${value}`), { [question]: value }]);
  };
  return (
    <Card title={t('question')}>
      <p role="alert">{message}</p>
      <div className={styles.answers}>
        {answers().map(([label, options, meaning]) => (
          <Button key={label} onClick={() => onAnswer(options)}>
            {label} {meaning && <bdi className={styles.meaning}>{meaning}</bdi>}
          </Button>
        ))}
      </div>
    </Card>
  );
}
