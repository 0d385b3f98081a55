import type { ReactNode } from 'react';
import { PasswordField } from '@/app/_auth/fields';
import { Card } from '@/app/_ui/card';
import { Form } from '@/app/_ui/form';
import { MIN_PASSWORD_LENGTH } from '@/lib/auth/password';
import { translator } from '@/lib/i18n/translator';
import type { Profile } from '@/lib/ledger/profile';
import { changePasswordAction } from './actions';

export function PasswordCard({ user, hasPassword }: { user: Profile; hasPassword: boolean }): ReactNode {
  const t = translator(user);
  return (
    <Card title={t('auth.fields.password')} description={t('auth.security.passwordText')}>
      <Form
        action={changePasswordAction}
        submit={t(hasPassword ? 'auth.security.changePassword' : 'auth.security.setPassword')}
        resetOnDone
      >
        {/* Tells a password manager which entry to update. */}
        <input hidden readOnly autoComplete="username" value={user.email} />
        {hasPassword && <PasswordField label={t('auth.security.currentPassword')} />}
        <PasswordField
          label={t('auth.security.newPassword')}
          hint={t('auth.fields.passwordHint', { length: MIN_PASSWORD_LENGTH })}
          name="new_password"
          autoComplete="new-password"
        />
      </Form>
    </Card>
  );
}
