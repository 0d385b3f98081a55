import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Row } from '@/app/_ui/arrange';
import { Button } from '@/app/_ui/button';
import { Card } from '@/app/_ui/card';
import type { ReadOptions } from '@/lib/statements/read-options';
import type { Question as Asked } from '@/lib/statements/unreadable';
import { CHOICES } from './choices';

interface QuestionProps {
  message: string;
  question: Asked;
  parts: string[];
  onAnswer: (options: ReadOptions) => void;
}

export function Question({ message, question, parts, onAnswer }: QuestionProps): ReactNode {
  const t = useTranslations('statements.page');
  const answers = (): [string, ReadOptions][] => {
    if (question === 'ignore_balance') return [[t('ignoreBalance'), { ignore_balance: true }]];
    if (question === 'part')
      return parts.map((name, at) => [t('partName', { number: at + 1, name }), { part: at + 1 }]);
    return CHOICES[question].map((value) => [t(`choices.${value}`), { [question]: value }]);
  };
  return (
    <Card title={t('question')}>
      <p role="alert">{message}</p>
      <Row>
        {answers().map(([label, options]) => (
          <Button key={label} onClick={() => onAnswer(options)}>
            {label}
          </Button>
        ))}
      </Row>
    </Card>
  );
}
