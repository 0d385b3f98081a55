'use client';

import { createContext, type ReactNode, useContext } from 'react';
import type { Option } from '@/app/_ui/field';
import type { Choices } from './choices';

const ChoicesContext = createContext<Choices | undefined>(undefined);

export function ChoicesProvider({ choices, children }: { choices: Choices; children: ReactNode }): ReactNode {
  return <ChoicesContext value={choices}>{children}</ChoicesContext>;
}

export function useChoices(): Choices {
  const choices = useContext(ChoicesContext);
  if (!choices) throw new Error('TransactionsScope provides the choices');
  return choices;
}

/** Rows name their account and category, and the ledger takes either by name. */
export function byName({ name }: { name: string }): Option {
  return { value: name, label: name };
}
