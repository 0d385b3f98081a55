import { History, Trash2, WandSparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { ActionButton } from '@/app/_ui/action-button';
import { Muted } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import { List, ListRow } from '@/app/_ui/list';
import { PageFrame } from '@/app/_ui/page-frame';
import { rowsLink } from '@/app/_ui/query';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import type { Translator } from '@/lib/i18n/translator';
import { listRules, type RuleView } from '@/lib/ledger/rules/list-rules';
import { readLedger } from '@/lib/ledger/session';
import { AddButton } from '../_parts/add-button';
import { applyRuleAction, deleteRuleAction } from './actions';
import { RuleForm } from './rule-form';

export const generateMetadata = titled((t) => t('shell.nav.rules'));

export default async function RulesPage(): Promise<ReactNode> {
  const user = await requireUser();
  const { ledger, data } = await readLedger(user.id, async (ledger) => ({ ledger, ...(await listRules(ledger)) }));
  const { t } = ledger;
  const add = (
    <AddButton title={t('screens.rules.add')}>
      <RuleForm ledger={ledger} />
    </AddButton>
  );

  return (
    <PageFrame narrow title={t('shell.nav.rules')} actions={add}>
      <Muted>{t('screens.rules.about')}</Muted>
      <Card>
        {data.rules.length === 0 ? (
          <EmptyState icon={<WandSparkles />} title={t('screens.rules.empty')} text={t('screens.rules.emptyText')} />
        ) : (
          <List>
            {data.rules.map((rule) => (
              <RuleRow key={rule.id} t={t} rule={rule} />
            ))}
          </List>
        )}
      </Card>
    </PageFrame>
  );
}

function RuleRow({ t, rule: { id, text, category } }: { t: Translator; rule: RuleView }): ReactNode {
  const actions = (
    <>
      <ActionButton
        small
        aria-label={t('screens.rules.applyNamed', { text })}
        action={applyRuleAction}
        input={{ text, category }}
      >
        <History />
        {t('screens.rules.apply')}
      </ActionButton>
      <ActionButton
        variant="ghost"
        small
        label={t('screens.rules.delete', { text })}
        action={deleteRuleAction}
        input={id}
      >
        <Trash2 />
      </ActionButton>
    </>
  );
  const detail = t('screens.rules.goesUnder', { category });
  return <ListRow title={text} href={rowsLink({ search: text })} detail={detail} actions={actions} />;
}
