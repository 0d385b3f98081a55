import type { ReactNode } from 'react';
import { PageFrame } from '@/app/_ui/page-frame';
import { viewer } from '@/app/_ui/viewer';
import { SettingsTabs } from './settings-tabs';

const PAGES = ['general', 'security', 'tokens', 'data'] as const;

export default async function SettingsLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { t } = await viewer();
  const tabs = PAGES.map((page) => ({
    href: page === 'general' ? '/settings' : `/settings/${page}`,
    label: t(`shell.settings.tabs.${page}`),
  }));
  return (
    <PageFrame narrow title={t('shell.nav.settings')}>
      <SettingsTabs label={t('shell.nav.settings')} tabs={tabs} />
      {children}
    </PageFrame>
  );
}
