'use client';

import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { ActionButton } from '@/app/_ui/action-button';
import { useKit } from '@/app/_ui/kit-context';
import { LANGUAGES, LOCALES } from '@/lib/i18n/locales';
import { chooseLanguage } from '../actions';
import styles from './entrance.module.css';

export function LanguageSwitch(): ReactNode {
  const t = useTranslations('auth.fields');
  const { voice } = useKit();
  return (
    <fieldset className={styles.languages} aria-label={t('language')}>
      {LOCALES.map((locale) => (
        <ActionButton
          key={locale}
          action={chooseLanguage}
          input={locale}
          lang={locale}
          variant="ghost"
          aria-pressed={locale === voice.locale}
        >
          {LANGUAGES[locale].name}
        </ActionButton>
      ))}
    </fieldset>
  );
}
