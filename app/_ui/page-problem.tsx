import type { ReactNode } from 'react';
import button from './button.module.css';
import { classNames } from './class-names';
import { EmptyState } from './empty-state';
import { Logo } from './logo';

export const wayOutClass = classNames(button.button, button.primary);

/** Every page loads each error boundary as a bundle of its own, so they do without the kit's links and icons. */
export function PageProblem(props: { title: string; text: string; children: ReactNode }): ReactNode {
  return <EmptyState as="h1" icon={<Logo size={56} />} {...props} />;
}
