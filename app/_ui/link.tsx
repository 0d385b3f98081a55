import NextLink from 'next/link';
import type { ComponentProps, ReactNode } from 'react';

/** Every page is dynamic, so a prefetch would cost a request for each link on screen and save nothing. */
export function Link(props: ComponentProps<typeof NextLink>): ReactNode {
  return <NextLink prefetch={false} {...props} />;
}
