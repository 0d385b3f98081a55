import { ArrowRight, MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from '@/app/_ui/link';
import type { Translator } from '@/lib/i18n/translator';
import styles from './assistant-card.module.css';

export function AssistantCard({ t }: { t: Translator }): ReactNode {
  return (
    <Link href="/assistant" className={styles.card}>
      <h2 className={styles.title}>
        <MessageCircle />
        {t('shell.home.assistant.title')}
      </h2>
      <p className={styles.text}>{t('shell.home.assistant.text')}</p>
      <span className={styles.prompt}>
        {t('shell.home.assistant.example')}
        <span className={styles.go}>
          <ArrowRight className="mirror" />
        </span>
      </span>
    </Link>
  );
}
