'use client';

import { SlidersHorizontal } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { type ReactNode, useState, useTransition } from 'react';
import { useTranslations } from 'use-intl/react';
import { Button } from '@/app/_ui/button';
import { Dialog } from '@/app/_ui/dialog';
import { SelectField } from '@/app/_ui/field';
import { rowsLink } from '@/app/_ui/query';
import { NAMED_PERIODS, type NamedPeriod } from '@/lib/calendar/periods';
import { ActiveFilters } from './active-filters';
import { FilterForm } from './filter-form';
import type { Filters } from './filters';
import { SearchField } from './search-field';
import styles from './transactions.module.css';

export function FilterBar({ filters }: { filters: Filters }): ReactNode {
  const t = useTranslations('shell.filters');
  const router = useRouter();
  const [open, setOpen] = useState(false);
  const [loading, startLoading] = useTransition();
  const dated = filters.date_from || filters.date_to;

  function show(next: Filters, how: 'push' | 'replace' = 'push'): void {
    startLoading(() => router[how](rowsLink(next), { scroll: false }));
  }

  function choosePeriod(period: string): void {
    if (period === 'dates') setOpen(true);
    else show({ ...filters, date_from: undefined, date_to: undefined, period: (period as NamedPeriod) || undefined });
  }

  return (
    <>
      <search className={styles.bar} aria-busy={loading}>
        <SearchField
          applied={filters.search ?? ''}
          onSearch={(search) => show({ ...filters, search: search || undefined }, 'replace')}
        />
        <SelectField
          label={t('period')}
          hideLabel
          value={dated ? 'dates' : (filters.period ?? '')}
          onChange={(event) => choosePeriod(event.target.value)}
          options={[
            { value: '', label: t('periods.all') },
            ...NAMED_PERIODS.map((period) => ({ value: period, label: t(`periods.${period}`) })),
            { value: 'dates', label: t('periods.dates') },
          ]}
        />
        <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
          <SlidersHorizontal />
          {t('title')}
        </Button>
      </search>
      <ActiveFilters filters={filters} />
      {open && (
        <Dialog title={t('title')} onClose={() => setOpen(false)}>
          <FilterForm filters={filters} onApply={show} />
        </Dialog>
      )}
    </>
  );
}
