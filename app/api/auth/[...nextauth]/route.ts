import type { NextRequest } from 'next/server';
import { handlers } from '@/lib/auth/next-auth';
import { MEGABYTE, readBytes } from '@/lib/http/body';
import { publicOrigin } from '@/lib/http/origin';
import { publicRoute } from '@/lib/http/route';

export const GET = publicRoute(async ({ request, t }) => {
  const { pathname, search } = new URL(request.url);
  const { method, headers } = request;
  const body = method === 'POST' ? await readBytes(request, t, MEGABYTE) : undefined;
  // A plain Request, since a NextRequest turns 127.0.0.1 into localhost and next-auth redirects to the URL it is given.
  const asAddressed = new Request(publicOrigin(headers) + pathname + search, { method, headers, body });
  return handlers.GET(asAddressed as NextRequest);
});

export const POST = GET;
