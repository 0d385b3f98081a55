import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import type { Translator } from '@/lib/i18n/translator';
import styles from './frame.module.css';
import { removeSampleAction } from './sample-actions';

export function SampleBanner({ t }: { t: Translator }): ReactNode {
  return (
    <div className={styles.sample}>
      <FlaskConical />
      <p>{t('shell.sample.present')}</p>
      <ActionButton variant="ghost" small action={removeSampleAction} input={undefined}>
        {t('shell.sample.remove')}
      </ActionButton>
    </div>
  );
}
