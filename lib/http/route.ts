import { checkAdmin } from '@/lib/auth/check-admin';
import { findSession } from '@/lib/auth/sessions';
import { findToken, type Scope } from '@/lib/auth/tokens';
import { type Translator, translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import type { Profile } from '@/lib/ledger/profile';
import { readCookie, sessionCookieName } from './cookies';
import { errorResponse } from './error-response';
import { changesState, foreignOrigin, isForeignWrite } from './origin';
import { visitorVoice } from './visitor-voice';

export interface RouteOptions {
  accept: 'cookie' | 'token' | 'either';
  admin?: boolean;
  /** What a token must allow. Without it, GET and HEAD need `read` and every other method `write`. */
  scope?: Scope;
}

export interface Caller {
  user: Profile;
  via: 'cookie' | 'token';
  /** A cookie may always write. */
  scope: Scope;
  tokenName?: string;
}

export interface RouteContext<Params> extends Caller {
  request: Request;
  params: Params;
  t: Translator;
}

type Handler<Params> = (request: Request, context: { params: Promise<Params> }) => Promise<Response>;
type Answer = Response | Promise<Response>;

async function identify({ headers }: Request, { accept }: RouteOptions, t: Translator): Promise<Caller> {
  const bearer = /^bearer\b\s*(.*)$/i.exec(headers.get('authorization') ?? '')?.[1];
  if (accept === 'token' || (accept === 'either' && bearer !== undefined)) {
    const token = await findToken(bearer ?? '');
    if (!token) throw new Refusal('UNAUTHENTICATED', t('auth.http.badToken'));
    return { user: token.user, via: 'token', scope: token.scope, tokenName: token.name };
  }
  const session = await findSession(readCookie(headers, sessionCookieName(headers)));
  if (!session) throw new Refusal('UNAUTHENTICATED', t(bearer ? 'auth.http.cookieOnly' : 'auth.http.signInFirst'));
  return { user: session.user, via: 'cookie', scope: 'write' };
}

function checkOrigin(request: Request, t: Translator): void {
  if (isForeignWrite(request)) throw foreignOrigin(t);
}

function authorize(caller: Caller, request: Request, options: RouteOptions, t: Translator): void {
  if (caller.via === 'cookie') checkOrigin(request, t);
  if (options.admin) checkAdmin(caller.user, t);
  const needed = options.scope ?? (changesState(request.method) ? 'write' : 'read');
  if (needed === 'write' && caller.scope !== 'write') throw new Refusal('FORBIDDEN', t('auth.http.readOnly'));
}

/** Routes skip the middleware, which would copy and cut their bodies, so their headers are set here. */
async function respond(request: Request, t: Translator, answer: () => Answer): Promise<Response> {
  let response: Response;
  try {
    response = await answer();
  } catch (error) {
    response = errorResponse(error, request, t);
  }
  // A redirect's headers cannot be changed.
  if (response.headers.has('Location') && !response.body) return response;
  response.headers.set('X-Content-Type-Options', 'nosniff');
  if (!response.headers.has('Cache-Control')) response.headers.set('Cache-Control', 'no-store');
  return response;
}

/** A route that needs no user. `t` speaks the browser's language. */
export function publicRoute<Params = object>(
  handle: (context: { request: Request; params: Params; t: Translator }) => Answer,
): Handler<Params> {
  return (request, context) => {
    const t = translator(visitorVoice(request.headers));
    return respond(request, t, async () => {
      checkOrigin(request, t);
      return handle({ request, params: await context?.params, t });
    });
  };
}

/** A route for a signed-in user, at the cost of one query. A thrown `Refusal` becomes the API's error shape. */
export function route<Params = object>(
  options: RouteOptions,
  handle: (context: RouteContext<Params>) => Answer,
): Handler<Params> {
  return (request, context) => {
    const toVisitor = translator(visitorVoice(request.headers));
    return respond(request, toVisitor, async () => {
      const caller = await identify(request, options, toVisitor);
      const t = translator(caller.user);
      return respond(request, t, async () => {
        authorize(caller, request, options, t);
        return handle({ ...caller, request, params: await context?.params, t });
      });
    });
  };
}
