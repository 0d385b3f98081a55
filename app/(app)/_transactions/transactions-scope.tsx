import type { ReactNode } from 'react';
import { ClientMessages } from '@/app/_ui/client-messages';
import type { Choices } from './choices';
import { ChoicesProvider } from './choices-context';

/** Gives the rows and forms inside it their words, accounts and categories. */
export function TransactionsScope({ choices, children }: { choices: Choices; children: ReactNode }): ReactNode {
  return (
    <ClientMessages
      pick={({ shell: { fields, transactions, filters, offline }, input: { amount } }) => ({
        shell: { fields, transactions, filters, offline },
        input: { amount },
      })}
    >
      <ChoicesProvider choices={choices}>{children}</ChoicesProvider>
    </ClientMessages>
  );
}
