import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Amount } from '@/app/_ui/amount';
import { Card } from '@/app/_ui/card';
import { Facts } from '@/app/_ui/facts';
import { CheckField } from '@/app/_ui/field';
import { useKit } from '@/app/_ui/kit-context';
import { formatDate } from '@/lib/calendar/format-date';
import type { PreviewOffer } from '@/lib/statements/import/preview-import';
import styles from './import.module.css';

interface OffersProps {
  offers: PreviewOffer[];
  ticked: ReadonlySet<string>;
  onChange: (ticked: ReadonlySet<string>) => void;
}

/** Nothing starts ticked: a row is only merged, paired or marked because the user said so. */
export function Offers({ offers, ticked, onChange }: OffersProps): ReactNode {
  const t = useTranslations('statements.page');
  const { voice } = useKit();
  const tick = (keys: string[], on: boolean): void =>
    onChange(new Set(on ? [...ticked, ...keys] : [...ticked].filter((key) => !keys.includes(key))));

  return (['match', 'transfer', 'refund'] as const).map((kind) => {
    const own = offers.filter((offer) => offer.kind === kind);
    const keys = own.map(({ key }) => key);
    return (
      own.length > 0 && (
        <Card key={kind} id={`offers-${kind}`} title={t(`offers.${kind}.title`)} description={t(`offers.${kind}.hint`)}>
          {own.length > 1 && (
            <CheckField
              label={t('tickAll')}
              checked={keys.every((key) => ticked.has(key))}
              onChange={({ target }) => tick(keys, target.checked)}
            />
          )}
          <ul className={styles.offers}>
            {own.map(({ key, row, other }) => (
              <li key={key}>
                <CheckField
                  checked={ticked.has(key)}
                  onChange={({ target }) => tick([key], target.checked)}
                  label={
                    <>
                      <bdi className={styles.name}>{row.description}</bdi>{' '}
                      <bdi className={styles.day}>{formatDate(row.date, voice, 'day')}</bdi>
                    </>
                  }
                  hint={
                    other && (
                      <>
                        {t(`offers.${kind}.other`)}{' '}
                        <Facts>
                          {other.account}
                          {other.description}
                          {formatDate(other.date, voice, 'day')}
                        </Facts>
                      </>
                    )
                  }
                />
                <Amount amount={row.amount} currency={row.currency} flow="signed" />
              </li>
            ))}
          </ul>
        </Card>
      )
    );
  });
}
