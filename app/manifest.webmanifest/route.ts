import type { MetadataRoute } from 'next';
import type { NextRequest } from 'next/server';
import { PAGE_COLORS } from '@/app/_ui/theme';
import { LANGUAGES, LOCALES } from '@/lib/i18n/locales';
import { translator } from '@/lib/i18n/translator';

type Icon = NonNullable<MetadataRoute.Manifest['icons']>[number];

function icon(name: string, size: number, purpose: Icon['purpose']): Icon {
  return { src: `/icons/${name}-${size}.png`, sizes: `${size}x${size}`, type: 'image/png', purpose };
}

/** Browsers fetch a manifest without cookies, so the page names its language in the query. */
export function GET(request: NextRequest): Response {
  const locale = LOCALES.find((known) => known === request.nextUrl.searchParams.get('language')) ?? 'en';
  const t = translator({ locale, digits: 'latin' });
  const icons = [icon('icon', 192, 'any')];
  const manifest: MetadataRoute.Manifest = {
    id: '/',
    start_url: '/',
    scope: '/',
    name: t('shell.name'),
    short_name: t('shell.name'),
    description: t('shell.tagline'),
    lang: locale,
    dir: LANGUAGES[locale].direction,
    display: 'standalone',
    background_color: PAGE_COLORS.light,
    theme_color: PAGE_COLORS.light,
    categories: ['finance'],
    icons: [192, 512].flatMap((size) => [icon('icon', size, 'any'), icon('maskable', size, 'maskable')]),
    shortcuts: [
      { name: t('shell.transactions.add'), url: '/transactions?add=1', icons },
      { name: t('shell.nav.assistant'), url: '/assistant', icons },
      { name: t('shell.nav.reports'), url: '/reports', icons },
    ],
    share_target: {
      action: '/share',
      method: 'GET',
      enctype: 'application/x-www-form-urlencoded',
      params: { title: 'title', text: 'text', url: 'url' },
    },
  };
  return Response.json(manifest, { headers: { 'Content-Type': 'application/manifest+json' } });
}
