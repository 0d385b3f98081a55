'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Tabs } from '@/app/_ui/segmented';

export function SettingsTabs({ label, tabs }: { label: string; tabs: { href: string; label: string }[] }): ReactNode {
  const pathname = usePathname();
  return <Tabs label={label} tabs={tabs.map((tab) => ({ ...tab, current: tab.href === pathname }))} />;
}
