import { Plus, Split, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl/react';
import { Row } from '@/app/_ui/arrange';
import { Button } from '@/app/_ui/button';
import { AmountField, FieldGroup, SelectField } from '@/app/_ui/field';
import { useKit } from '@/app/_ui/kit-context';
import { byName } from '@/app/_ui/options';
import { Badge } from '@/app/_ui/tone';
import type { CategoryKind } from '@/db/tables/ledger';
import type { Decimal } from '@/lib/money/decimal';
import { formatDecimal, formatMoney } from '@/lib/money/format-money';
import styles from './category-fields.module.css';
import { useChoices } from './choices-context';
import { remainder } from './remainder';

const MAX_PARTS = 20;

interface Part {
  key: number;
  category: string;
  /** As typed. Undefined until something is. */
  amount?: string;
}

interface CategoryFieldsProps {
  kind: CategoryKind;
  initial?: string | null;
  /** As typed. */
  total: string;
  currency: string;
}

/** One category, or the parts of a split with an amount each. */
export function CategoryFields({ kind, initial, total, currency }: CategoryFieldsProps): ReactNode {
  const t = useTranslations('shell');
  const { voice } = useKit();
  const named = useChoices().categories.filter((category) => category.kind === kind);
  const options = [{ value: '', label: t('fields.noCategory') }, ...named.map(byName)];
  const [parts, setParts] = useState<Part[]>([
    { key: 0, category: named.find(({ name }) => name === initial)?.name ?? '' },
  ]);
  const left = remainder(
    total,
    parts.map(({ amount }) => amount ?? ''),
    currency,
  );
  const rest = left && Number(left) > 0 ? formatDecimal(left, voice) : undefined;
  // The one part with no amount of its own takes what is left.
  const fillsItself = rest && parts.filter(({ amount }) => amount === undefined).length === 1;

  const change = (part: Part, values: Partial<Part>): void =>
    setParts(parts.map((other) => (other === part ? { ...part, ...values } : other)));
  const add = (): void => setParts([...parts, { key: (parts.at(-1)?.key ?? 0) + 1, category: '' }]);

  const [only, second] = parts;
  if (only && !second) {
    return (
      <div className={styles.single}>
        <SelectField
          label={t('fields.category')}
          name="category"
          options={options}
          value={only.category}
          onChange={(event) => change(only, { category: event.target.value })}
        />
        <Button onClick={add}>
          <Split />
          {t('transactions.split.start')}
        </Button>
      </div>
    );
  }
  return (
    <FieldGroup label={t('transactions.split.title')}>
      <div className={styles.parts}>
        {parts.map((part, index) => (
          <div key={part.key} className={styles.part}>
            <SelectField
              label={t('transactions.split.category', { number: index + 1 })}
              hideLabel
              name={`split.${index}.category`}
              options={options}
              value={part.category}
              onChange={(event) => change(part, { category: event.target.value })}
            />
            <AmountField
              label={t('transactions.split.amount', { number: index + 1 })}
              hideLabel
              name={`split.${index}.amount`}
              required
              placeholder={t('fields.amount')}
              value={part.amount ?? (fillsItself ? rest : '')}
              onFocus={({ target }) => part.amount === undefined && target.select()}
              onChange={(event) => change(part, { amount: event.target.value })}
            />
            <Button
              variant="ghost"
              label={t('transactions.split.remove', { number: index + 1 })}
              onClick={() => setParts(parts.filter((other) => other !== part))}
            >
              <X />
            </Button>
          </div>
        ))}
        <Row justify="between">
          <Button variant="ghost" small disabled={parts.length >= MAX_PARTS} onClick={add}>
            <Plus />
            {t('transactions.split.add')}
          </Button>
          <output>{left && <Balance left={fillsItself ? '0' : left} currency={currency} />}</output>
        </Row>
      </div>
    </FieldGroup>
  );
}

function Balance({ left, currency }: { left: Decimal; currency: string }): ReactNode {
  const t = useTranslations('shell.transactions.split');
  const amount = formatMoney(left.replace('-', '') as Decimal, currency, useKit().voice);
  if (Number(left) === 0) return <Badge tone="positive">{t('even')}</Badge>;
  return <Badge tone="warning">{t(Number(left) > 0 ? 'left' : 'over', { amount })}</Badge>;
}
