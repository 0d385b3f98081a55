import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/app/_ui/button';
import type { Translator } from '@/lib/i18n/translator';
import styles from './period-stepper.module.css';

interface PeriodStepperProps {
  t: Translator;
  name: string;
  earlier: string;
  later: string;
  children?: ReactNode;
}

export function PeriodStepper({ t, name, earlier, later, children }: PeriodStepperProps): ReactNode {
  return (
    <div className={styles.stepper}>
      <ButtonLink href={earlier} variant="ghost" label={t('screens.earlier')}>
        <ChevronLeft className="mirror" />
      </ButtonLink>
      <p aria-live="polite">{name}</p>
      <ButtonLink href={later} variant="ghost" label={t('screens.later')}>
        <ChevronRight className="mirror" />
      </ButtonLink>
      {children}
    </div>
  );
}
