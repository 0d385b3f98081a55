import { Search } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { Field } from '@/app/_ui/field';
import styles from './transactions.module.css';

const PAUSE_MS = 250;

/** Searches as one types. `applied` is the text in the address. */
export function SearchField({ applied, onSearch }: { applied: string; onSearch: (text: string) => void }): ReactNode {
  const t = useTranslations('shell.filters');
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<{ text: string }>();
  const search = useEffectEvent(onSearch);

  useEffect(() => {
    if (!typed) return;
    const timer = setTimeout(() => search(typed.text.trim()), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  // Back and "Clear" change the text, but an answer that arrives during typing must not.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = applied;
  }, [applied]);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        setTyped(undefined);
        onSearch(input.current?.value.trim() ?? '');
      }}
    >
      <Field
        ref={input}
        label={t('search')}
        hideLabel
        type="search"
        name="search"
        placeholder={t('search')}
        maxLength={500}
        autoComplete="off"
        defaultValue={applied}
        onChange={(event) => setTyped({ text: event.target.value })}
        end={<Search className={styles.searchIcon} />}
      />
    </form>
  );
}
