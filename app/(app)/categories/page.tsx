import type { ReactNode } from 'react';
import { Columns, Muted } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { CategoryIcon } from '@/app/_ui/category-icon';
import { List, ListRow } from '@/app/_ui/list';
import { PageFrame } from '@/app/_ui/page-frame';
import { rowsLink } from '@/app/_ui/query';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { listCategories } from '@/lib/ledger/categories/list-categories';
import { readLedger } from '@/lib/ledger/session';
import { AddButton } from '../_parts/add-button';
import { categoryOptions } from '../_parts/category-options';
import { EditCategory, KINDS, NewCategoryForm } from './category-forms';

export const generateMetadata = titled((t) => t('shell.nav.categories'));

export default async function CategoriesPage(): Promise<ReactNode> {
  const user = await requireUser();
  const { ledger, data } = await readLedger(user.id, async (ledger) => ({ ledger, ...(await listCategories(ledger)) }));
  const { t } = ledger;
  const choices = categoryOptions(ledger);
  const add = (
    <AddButton title={t('screens.categories.add')}>
      <NewCategoryForm t={t} />
    </AddButton>
  );

  return (
    <PageFrame title={t('shell.nav.categories')} actions={add}>
      <Columns wide>
        {KINDS.map((kind) => (
          <Card key={kind} title={t(`screens.categories.${kind}`)}>
            {choices[kind].length === 0 ? (
              <Muted>{t('screens.categories.empty')}</Muted>
            ) : (
              <List>
                {data.categories
                  .filter((category) => category.kind === kind)
                  .map((category) => (
                    <ListRow
                      key={category.id}
                      icon={<CategoryIcon kind={ledger.category(category.id).starter} />}
                      title={category.name}
                      href={rowsLink({ category: category.id })}
                      detail={t('ledger.found', { count: category.count })}
                      actions={<EditCategory t={t} category={category} siblings={choices[kind]} />}
                    />
                  ))}
              </List>
            )}
          </Card>
        ))}
      </Columns>
    </PageFrame>
  );
}
