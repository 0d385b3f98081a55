import { redirect } from 'next/navigation';
import type { PageWithQuery } from '@/app/_ui/query';
import { linkTo } from '@/app/_ui/query';

/** Apps spread what they share over three fields, and often repeat one inside another. */
export default async function SharePage({ searchParams }: PageWithQuery): Promise<never> {
  const shared = await searchParams;
  const [title = '', body = '', url = ''] = [shared.title, shared.text, shared.url].map((field) =>
    field?.toString().trim(),
  );
  const text = [body.includes(title) ? '' : title, body, body.includes(url) ? '' : url].filter(Boolean).join('\n');
  redirect(linkTo('/assistant', { text }));
}
