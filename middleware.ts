import { type NextRequest, NextResponse } from 'next/server';
import { contentSecurityPolicy } from '@/lib/http/content-security-policy';
import { sessionCookieName } from '@/lib/http/cookies';
import { errorResponse } from '@/lib/http/error-response';
import { changesState, foreignOrigin, isForeignWrite, isHttps } from '@/lib/http/origin';
import { visitorVoice } from '@/lib/http/visitor-voice';
import { translator } from '@/lib/i18n/translator';

const OPEN_PAGES = /^\/(sign-in|sign-up|offline)(\/|$)/;

const SECURITY_HEADERS = {
  'X-Content-Type-Options': 'nosniff',
  'X-Frame-Options': 'DENY',
  'Referrer-Policy': 'same-origin',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Permissions-Policy': 'camera=(), microphone=(), geolocation=(), payment=(), usb=()',
};

/** Only a convenience, which remembers where the visitor was going: each page checks the user itself. */
function signInRedirect({ nextUrl, method, headers, cookies }: NextRequest): Response | undefined {
  const opensPage = method === 'GET' && headers.get('accept')?.includes('text/html');
  if (!opensPage || OPEN_PAGES.test(nextUrl.pathname) || cookies.has(sessionCookieName(headers))) return undefined;
  const target = new URL('/sign-in', nextUrl);
  const wanted = nextUrl.pathname + nextUrl.search;
  if (wanted !== '/') target.searchParams.set('callbackUrl', wanted);
  return NextResponse.redirect(target);
}

function foreignWriteRefusal(request: NextRequest): Response | undefined {
  if (!isForeignWrite(request)) return undefined;
  const t = translator(visitorVoice(request.headers));
  return errorResponse(foreignOrigin(t), request, t);
}

function passOn(request: NextRequest, nonce: string, policy: string): Response {
  const headers = new Headers(request.headers);
  headers.set('Content-Security-Policy', policy);
  headers.set('X-Nonce', nonce);
  // Next refuses a server action whose origin is not this host, and a proxy may have replaced the host.
  const origin = changesState(request.method) && headers.get('origin');
  if (origin) headers.set('X-Forwarded-Host', new URL(origin).host);
  return NextResponse.next({ request: { headers } });
}

export function middleware(request: NextRequest): Response {
  const nonce = btoa(crypto.randomUUID());
  const policy = contentSecurityPolicy(nonce);
  const response = foreignWriteRefusal(request) ?? signInRedirect(request) ?? passOn(request, nonce, policy);
  response.headers.set('Content-Security-Policy', policy);
  for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.headers.set(name, value);
  if (isHttps(request.headers)) response.headers.set('Strict-Transport-Security', 'max-age=31536000');
  return response;
}

export const config = {
  runtime: 'nodejs',
  // Pages only. Middleware cuts a body at 10 MB without a word, and would delay each stream's first token.
  matcher: [
    '/((?!api/|_next/|admin/ai/|assistant/(?:stream|runs|approvals|replies|subagents)|.*\\.(?:svg|png|ico|js|txt|woff2|webmanifest)$).*)',
  ],
};
