'use client';

import { useLinkStatus } from 'next/link';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Link } from '@/app/_ui/link';

interface NavLinkProps {
  href: string;
  /** Other pages under which this link is the current one. */
  covers?: string[];
  className?: string;
  children: ReactNode;
}

/** The frame's styles show the loading page while this mark is in it. */
function PendingMark(): ReactNode {
  return useLinkStatus().pending && <span hidden data-navigating />;
}

export function NavLink({ href, covers = [], className, children }: NavLinkProps): ReactNode {
  const pathname = usePathname();
  const current = [href, ...covers].some((path) => pathname === path || pathname.startsWith(`${path}/`));
  return (
    <Link href={href} aria-current={current ? 'page' : undefined} className={className}>
      {children}
      <PendingMark />
    </Link>
  );
}
