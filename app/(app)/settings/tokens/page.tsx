import { KeyRound, Plus } from 'lucide-react';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { AuthMessages } from '@/app/_auth/auth-messages';
import { dayOf } from '@/app/_auth/day-of';
import { SecretMaker } from '@/app/_auth/secret-maker';
import { ActionButton } from '@/app/_ui/action-button';
import { Muted, Row, Stack } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { DialogButton } from '@/app/_ui/dialog';
import { EmptyState } from '@/app/_ui/empty-state';
import { Field, SelectField } from '@/app/_ui/field';
import { List, ListRow } from '@/app/_ui/list';
import { SegmentedField } from '@/app/_ui/segmented';
import { Badge } from '@/app/_ui/tone';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { listTokens, newTokenSchema, type TokenRow } from '@/lib/auth/tokens';
import { publicOrigin } from '@/lib/http/origin';
import { type Translator, translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { createTokenAction, revokeTokenAction } from './actions';

export const generateMetadata = titled((t) => t('auth.tokens.title'));

function NewToken({ t }: { t: Translator }): ReactNode {
  const scopes = newTokenSchema.shape.scope.options.map((value) => ({ value, label: t(`auth.tokens.${value}`) }));
  const lives = [7, 30, 90, 365].map((days) => ({ value: String(days), label: t('auth.tokens.afterDays', { days }) }));
  return (
    <SecretMaker
      variant="primary"
      title={t('auth.tokens.new')}
      trigger={
        <>
          <Plus />
          {t('auth.tokens.new')}
        </>
      }
      action={createTokenAction}
      submit={t('auth.tokens.create')}
      advice={t('auth.tokens.advice')}
    >
      <Field
        label={t('auth.fields.name')}
        hint={t('auth.tokens.nameHint')}
        name="name"
        dir="auto"
        required
        maxLength={100}
        autoComplete="off"
        data-autofocus
      />
      <SegmentedField label={t('auth.tokens.scope')} name="scope" options={scopes} defaultValue="read" />
      <SelectField
        label={t('auth.tokens.expiry')}
        name="expires_in_days"
        options={[...lives, { value: '', label: t('auth.tokens.never') }]}
        defaultValue="90"
      />
    </SecretMaker>
  );
}

function Token({ token, user }: { token: TokenRow; user: Profile }): ReactNode {
  const t = translator(user);
  const { id, name, scope, last_used_at, expires_at } = token;
  const expired = expires_at !== null && expires_at < new Date();
  const details = [
    last_used_at ? t('auth.security.lastUsed', { date: dayOf(last_used_at, user) }) : t('auth.tokens.unused'),
    expires_at && !expired && t('auth.tokens.expires', { date: dayOf(expires_at, user) }),
  ];
  return (
    <ListRow
      title={name}
      actions={
        <DialogButton small title={t('auth.tokens.revokeTitle')} trigger={t('auth.tokens.revoke')}>
          <Stack>
            <p>{t.rich('auth.tokens.revokeWarning', { name, own: (text) => <bdi>{text}</bdi> })}</p>
            <Row justify="end">
              <ActionButton variant="danger" action={revokeTokenAction} input={id}>
                {t('auth.tokens.revoke')}
              </ActionButton>
            </Row>
          </Stack>
        </DialogButton>
      }
    >
      <Row>
        <Badge tone={expired ? 'danger' : scope === 'write' ? 'warning' : 'neutral'}>
          {t(`auth.tokens.${expired ? 'expired' : scope}`)}
        </Badge>
        <Muted>{details.filter(Boolean).join(' – ')}</Muted>
      </Row>
    </ListRow>
  );
}

export default async function TokensPage(): Promise<ReactNode> {
  const user = await requireUser();
  const t = translator(user);
  const tokens = await listTokens(user.id);
  const origin = publicOrigin(await headers());
  return (
    <AuthMessages>
      <Card title={t('auth.tokens.title')} description={t('auth.tokens.description')}>
        <Stack>
          {tokens.length === 0 ? (
            <EmptyState icon={<KeyRound />} title={t('auth.tokens.none')} />
          ) : (
            <List label={t('auth.tokens.title')}>
              {tokens.map((token) => (
                <Token key={token.id} token={token} user={user} />
              ))}
            </List>
          )}
          <Row justify="end">
            <NewToken t={t} />
          </Row>
        </Stack>
      </Card>
      <Card title={t('auth.tokens.useTitle')} description={t('auth.tokens.useText')}>
        <Stack>
          <Field readOnly dir="ltr" label={t('auth.tokens.header')} value="Authorization: Bearer daftar_…" />
          <Field readOnly dir="ltr" label={t('auth.tokens.mcp')} value={`${origin}/api/mcp`} />
          <Field readOnly dir="ltr" label={t('auth.tokens.rest')} value={`${origin}/api/v1/openapi.json`} />
        </Stack>
      </Card>
    </AuthMessages>
  );
}
