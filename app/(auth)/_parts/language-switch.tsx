'use client';

import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl/react';
import { Button } from '@/app/_ui/button';
import { useKit } from '@/app/_ui/kit-context';
import { useAction } from '@/app/_ui/use-action';
import { LANGUAGES, LOCALES } from '@/lib/i18n/locales';
import { chooseLanguage } from '../actions';
import styles from './entrance.module.css';

export function LanguageSwitch(): ReactNode {
  const t = useTranslations('auth.fields');
  const { voice } = useKit();
  const { run } = useAction();
  // The action's own redraw still sees the request's old cookie header.
  const { refresh } = useRouter();
  return (
    <fieldset className={styles.languages} aria-label={t('language')}>
      {LOCALES.map((locale) => (
        <Button
          key={locale}
          onClick={() => run(() => chooseLanguage(locale), { onDone: refresh })}
          lang={locale}
          variant="ghost"
          aria-pressed={locale === voice.locale}
        >
          {LANGUAGES[locale].name}
        </Button>
      ))}
    </fieldset>
  );
}
