import type { ReactNode } from 'react';
import { ClientMessages } from '@/app/_ui/client-messages';

export function AuthMessages({ children }: { children: ReactNode }): ReactNode {
  return (
    <ClientMessages
      pick={({ auth: { fields, signIn, signUp, sso, twoFactor } }) => ({
        auth: { fields, signIn, signUp, sso, twoFactor },
      })}
    >
      {children}
    </ClientMessages>
  );
}
