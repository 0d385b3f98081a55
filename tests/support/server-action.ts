import { readFileSync } from 'node:fs';
import reactClient from 'next/dist/compiled/react-server-dom-webpack/client.edge.js';
import type { ActionResult } from '@/app/_ui/action-result';
import type { Fetch } from './http-user';

/** Posts to a built server action as a browser does. Gives its result, or `{redirect}` if it sent the caller away. */
export async function callAction(
  caller: { fetch: Fetch },
  name: string,
  ...args: unknown[]
): Promise<ActionResult | { redirect: string }> {
  const { node } = JSON.parse(readFileSync('.next/server/server-reference-manifest.json', 'utf8'));
  const [folder, exported] = name.split(/\/(?=\w+$)/);
  const found = Object.entries(node).find(
    ([, { filename, exportedName }]) => exportedName === exported && filename.replace(/\/[^/]+$/, '').endsWith(folder),
  );
  if (!found) throw new Error(`The build has no server action ${name}`);
  const [id, { workers }] = found;
  const page = Object.keys(workers).find((worker) => !worker.includes('['));
  const path = page.replace(/^app|\/\(\w+\)|\/page$/g, '') || '/';
  const response = await caller.fetch(path, {
    method: 'POST',
    headers: { 'next-action': id },
    body: await reactClient.encodeReply(args),
  });
  const redirect = response.headers.get('x-action-redirect');
  if (redirect) return { redirect: redirect.split(';')[0] };
  const result = /\w+:(\{"ok":.*)$/m.exec(await response.text())?.[1];
  if (!result) throw new Error(`${name} answered ${response.status} with no result`);
  return JSON.parse(result, (_key, value) => (value === '$undefined' ? undefined : value));
}

export function formOf(fields: Record<string, string>): FormData {
  const form = new FormData();
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}
