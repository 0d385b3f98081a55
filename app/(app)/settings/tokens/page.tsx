import { KeyRound } from 'lucide-react';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { AuthMessages } from '@/app/_auth/auth-messages';
import { Row, Stack } from '@/app/_ui/arrange';
import { Card } from '@/app/_ui/card';
import { EmptyState } from '@/app/_ui/empty-state';
import { Field } from '@/app/_ui/field';
import { List } from '@/app/_ui/list';
import { titled } from '@/app/_ui/viewer';
import { requireUser } from '@/lib/auth/current-user';
import { listTokens } from '@/lib/auth/tokens';
import { publicOrigin } from '@/lib/http/origin';
import { translator } from '@/lib/i18n/translator';
import { NewToken } from './new-token';
import { TokenLine } from './token-line';

export const generateMetadata = titled((t) => t('auth.tokens.title'));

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
                <TokenLine key={token.id} token={token} user={user} />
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
