import { type ReactNode, useState } from 'react';
import { useMessages, useTranslations } from 'use-intl';
import { Columns, Muted } from '@/app/_ui/arrange';
import { Facts } from '@/app/_ui/facts';
import { SelectField } from '@/app/_ui/field';
import { Badge } from '@/app/_ui/tone';
import { shareMinorUnit } from '@/lib/money/currencies';
import { CHOICES, type Choice } from '@/lib/statements/choices';
import type { ImportPreview } from '@/lib/statements/import/preview-import';
import type { ReadOptions, Role } from '@/lib/statements/read-options';
import { Fold } from './fold';
import styles from './import.module.css';

interface ReadingOptionsProps {
  preview: ImportPreview;
  chosen: ReadOptions;
  currency: string;
  onChange: (options: ReadOptions) => void;
}

/** Only descriptions can be made of several columns, so any other role moves from the column that had it. */
function withRole(roles: Role[], column: number, role: Role): Role[] {
  return roles.map((old, at) => (at === column ? role : old === role && role !== 'description' ? 'ignore' : old));
}

export function ReadingOptions({ preview, chosen, currency, onChange }: ReadingOptionsProps): ReactNode {
  const t = useTranslations('statements.page');
  const roleOptions = Object.entries(useMessages().statements.page.roles).map(([value, label]) => ({ value, label }));
  const { columns = [], remembered, problem, parts } = preview;
  const roles = chosen.columns ?? columns.map(({ role }) => role);
  const applies: Partial<Record<Choice, boolean>> = {
    currency: shareMinorUnit(currency, 'IRR'),
    encoding: preview.format !== 'xlsx',
  };
  const choices = (Object.keys(CHOICES) as Choice[]).filter((name) => applies[name] ?? true);

  // It opens when the columns may be at fault, and doesn't shut under the user's hands once they are mended.
  const [open, setOpen] = useState(false);
  if (!open && problem && !problem.question && columns.length > 0) setOpen(true);

  const badge = Object.keys(remembered).length > 0 && <Badge tone="accent">{t('remembered')}</Badge>;
  return (
    <Fold title={t(columns.length > 0 ? 'columnsAndFormats' : 'formatsOnly')} badge={badge} open={open}>
      <Muted>{t('rememberHint')}</Muted>
      <Columns>
        {columns
          .map(({ header, samples }, at) => ({ header, samples, at }))
          .map(({ header, samples, at }) => (
            <SelectField
              key={at}
              label={header || t('column', { number: at + 1 })}
              hint={<Facts>{samples.slice(0, 2)}</Facts>}
              value={roles[at] ?? 'ignore'}
              options={roleOptions}
              onChange={({ target }) => onChange({ columns: withRole(roles, at, target.value as Role) })}
            />
          ))}
      </Columns>
      {columns.length > 0 && <hr className={styles.rule} />}
      <Columns wide>
        {parts.length > 1 && chosen.part && (
          <SelectField
            label={t('options.part')}
            value={chosen.part}
            options={parts.map((name, at) => ({
              value: String(at + 1),
              label: t('partName', { number: at + 1, name }),
            }))}
            onChange={({ target }) => onChange({ part: Number(target.value) })}
          />
        )}
        {choices.map((name) => (
          <SelectField
            key={name}
            label={t(`options.${name}`)}
            hint={name === 'encoding' && t('encodingHint')}
            value={chosen[name] ?? remembered[name] ?? ''}
            options={CHOICES[name].map((value) => ({ value, label: t(`choices.${value}`) }))}
            onChange={({ target }) => onChange({ [name]: target.value || undefined })}
          >
            {!remembered[name] && <option value="">{t('automatic')}</option>}
          </SelectField>
        ))}
      </Columns>
    </Fold>
  );
}
