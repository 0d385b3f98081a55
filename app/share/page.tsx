import { redirect } from 'next/navigation';
import { type Query, toSearchParams } from '@/app/_ui/query';

/** Apps spread what they share over three fields, and often repeat one inside another. */
export default async function SharePage({ searchParams }: { searchParams: Promise<Query> }): Promise<never> {
  const shared = toSearchParams(await searchParams);
  const [title, body, url] = ['title', 'text', 'url'].map((field) => shared.get(field)?.trim() ?? '') as [
    string,
    string,
    string,
  ];
  const text = [body.includes(title) ? '' : title, body, body.includes(url) ? '' : url].filter(Boolean).join('\n');
  redirect(`/assistant?${new URLSearchParams({ text })}`);
}
