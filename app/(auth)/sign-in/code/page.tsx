import type { ReactNode } from 'react';
import { CodeField } from '@/app/_auth/fields';
import { Form, SubmitButton } from '@/app/_ui/form';
import type { PageWithQuery } from '@/app/_ui/query';
import { titled, viewer } from '@/app/_ui/viewer';
import { EntranceCard } from '../../_parts/entrance-card';
import { sendCode } from '../../actions';

export const generateMetadata = titled((t) => t('auth.twoFactor.title'));

export default async function CodePage({ searchParams }: PageWithQuery): Promise<ReactNode> {
  const [{ callbackUrl = '/' }, { t }] = await Promise.all([searchParams, viewer()]);
  return (
    <EntranceCard title={t('auth.twoFactor.title')} other={{ href: '/sign-in', label: t('auth.signIn.startOver') }}>
      <Form action={sendCode}>
        <input type="hidden" name="next" value={String(callbackUrl)} />
        <CodeField autoFocus />
        <SubmitButton wide>{t('auth.signIn.submit')}</SubmitButton>
      </Form>
    </EntranceCard>
  );
}
