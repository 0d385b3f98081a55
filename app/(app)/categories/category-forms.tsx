import type { ReactNode } from 'react';
import { Row } from '@/app/_ui/arrange';
import type { Option } from '@/app/_ui/field';
import { Form, SubmitButton } from '@/app/_ui/form';
import { SegmentedField } from '@/app/_ui/segmented';
import type { Translator } from '@/lib/i18n/translator';
import type { CategoryView } from '@/lib/ledger/categories/list-categories';
import { Aside, DeleteButton, EditButton } from '../_parts/dialog-parts';
import { NameField } from '../_parts/name-field';
import { saveCategoryAction } from './actions';
import { MergeField } from './merge-field';

export const KINDS = ['expense', 'income'] as const;

export function NewCategoryForm({ t }: { t: Translator }): ReactNode {
  const options = KINDS.map((value) => ({ value, label: t(`shell.kit.types.${value}`) }));
  return (
    <Form action={saveCategoryAction} submit={t('shell.fields.save')}>
      <SegmentedField name="kind" label={t('shell.fields.type')} hideLabel options={options} defaultValue="expense" />
      <NameField t={t} />
    </Form>
  );
}

interface EditCategoryProps {
  t: Translator;
  category: CategoryView;
  siblings: Option[];
}

/** Deleting a category in use is refused here, beside the choice of where to move its rows. */
export function EditCategory({ t, category, siblings }: EditCategoryProps): ReactNode {
  const which = <input type="hidden" name="category" value={category.id} />;
  return (
    <EditButton t={t} name={category.name}>
      <Form action={saveCategoryAction} submit={t('screens.categories.rename')}>
        {which}
        <NameField t={t} name={category.name} />
      </Form>
      {siblings.length > 1 && (
        <Aside text={t('screens.categories.mergeHint')}>
          <Form action={saveCategoryAction}>
            {which}
            <MergeField
              label={t('screens.categories.mergeInto')}
              placeholder={t('screens.choose')}
              options={siblings}
              except={String(category.id)}
            />
            <Row>
              <SubmitButton variant="secondary">{t('screens.categories.merge')}</SubmitButton>
            </Row>
          </Form>
        </Aside>
      )}
      <Aside text={t('screens.categories.deleteHint')}>
        <Form action={saveCategoryAction}>
          {which}
          <Row>
            <DeleteButton t={t} />
          </Row>
        </Form>
      </Aside>
    </EditButton>
  );
}
