'use client';

import { createContext, type ReactNode, useContext } from 'react';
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
