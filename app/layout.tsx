import './_ui/fonts.css';
import './_ui/tokens.css';
import './_ui/base.css';
import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { LANGUAGES } from '@/lib/i18n/locales';
import { MESSAGES } from '@/lib/i18n/translator';
import { KitProvider } from './_ui/kit-context';
import { currentTheme, PAGE_COLORS } from './_ui/theme';
import { viewer } from './_ui/viewer';

export async function generateMetadata(): Promise<Metadata> {
  const { t, voice } = await viewer();
  const name = t('shell.name');
  return {
    title: { default: name, template: `%s · ${name}` },
    description: t('shell.tagline'),
    manifest: `/manifest.webmanifest?language=${voice.locale}`,
    icons: { icon: '/icon.svg', apple: '/icons/apple-touch-icon.png' },
    appleWebApp: { title: name },
    formatDetection: { telephone: false },
  };
}

export async function generateViewport(): Promise<Viewport> {
  const theme = await currentTheme();
  return {
    viewportFit: 'cover',
    interactiveWidget: 'resizes-content',
    themeColor:
      theme === 'system'
        ? Object.entries(PAGE_COLORS).map(([scheme, color]) => ({ media: `(prefers-color-scheme: ${scheme})`, color }))
        : PAGE_COLORS[theme],
  };
}

/** Reading the request makes every page dynamic, which lets Next put the middleware's CSP nonce on its scripts. */
export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const [{ voice, timeZone, today, weekStart }, theme] = await Promise.all([viewer(), currentTheme()]);
  const { shell, input } = MESSAGES[voice.locale];
  return (
    <html lang={voice.locale} dir={LANGUAGES[voice.locale].direction} data-theme={theme} data-digits={voice.digits}>
      <body>
        <KitProvider kit={{ voice, timeZone, today, weekStart, labels: shell.kit, dateProblems: input.date }}>
          {children}
        </KitProvider>
      </body>
    </html>
  );
}
