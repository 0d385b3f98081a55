import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import NextAuth, { type AuthError, CredentialsSignin, type NextAuthConfig, type User } from 'next-auth';
import type { Provider } from 'next-auth/providers';
import Credentials from 'next-auth/providers/credentials';
import { authSecret } from '@/lib/config/auth-secret';
import { config } from '@/lib/config/config';
import { log } from '@/lib/config/log';
import { isHttps, publicOrigin } from '@/lib/http/origin';
import type { RequestHeaders } from '@/lib/http/request-headers';
import { visitorVoice } from '@/lib/http/visitor-voice';
import { type Translator, translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { rememberBrowser } from './browser-session';
import { endSession, findSession, SESSION_SECONDS } from './sessions';
import { signInWithPassword } from './sign-in';
import { type Intent, identityProvider, remember, returnFromProvider } from './single-sign-on';

declare module 'next-auth' {
  interface User {
    sessionSecret?: string;
  }
}

/** Ends up in the address that next-auth redirects to, as `?error=CredentialsSignin&code=…`. */
function refused(code: string): CredentialsSignin {
  return Object.assign(new CredentialsSignin(), { code });
}

async function authorize(fields: unknown, request: Request): Promise<User> {
  const t = translator(visitorVoice(request.headers));
  const { secret } = await signInWithPassword(fields, request.headers, t).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw refused(error.code === 'RATE_LIMITED' ? 'rate_limited' : 'credentials');
  });
  if (!secret) throw refused('code_required');
  await rememberBrowser(secret);
  return { sessionSecret: secret };
}

function providers(): Provider[] {
  const password = Credentials({ credentials: { email: {}, password: {}, code: {} }, authorize });
  const provider = identityProvider();
  if (!provider) return [password];
  const { OIDC_CLIENT_ID: clientId, OIDC_CLIENT_SECRET: clientSecret } = config();
  return [
    password,
    {
      id: 'oidc',
      type: 'oidc',
      ...provider,
      clientId,
      clientSecret,
      checks: ['pkce', 'state', 'nonce'],
      idToken: false,
    },
  ];
}

/** A wrong password or an ended session is no fault of the server. Other causes are wrapped as `{ err }`. */
function logFailure(error: Error): void {
  const { type, cause } = error as AuthError;
  if (type === 'CredentialsSignin') log.info('A sign-in was refused');
  else if (type !== 'JWTSessionError') log.warn({ err: cause?.err ?? error, type }, 'A sign-in failed');
}

function authConfig(requestHeaders: RequestHeaders): NextAuthConfig {
  return {
    secret: authSecret(),
    trustHost: true,
    useSecureCookies: isHttps(requestHeaders),
    pages: { signIn: '/sign-in', error: '/sign-in' },
    providers: providers(),
    session: { strategy: 'jwt', maxAge: SESSION_SECONDS },
    // next-auth allows passwords only with JWT sessions, which cannot be ended. So the "JWT" is a stored session's secret.
    jwt: {
      encode: ({ token }) => String(token?.secret),
      async decode({ token: secret }) {
        const session = await findSession(secret);
        if (!session) return null;
        return { secret, jti: session.id, sub: session.user.id, name: session.user.name, email: session.user.email };
      },
    },
    callbacks: {
      signIn({ account, profile }) {
        const issuer = identityProvider()?.issuer;
        if (account?.provider === 'credentials') return true;
        return issuer && profile?.sub ? returnFromProvider({ issuer, subject: profile.sub }, profile) : false;
      },
      jwt: ({ token, user }) => (user ? { secret: user.sessionSecret } : token),
      session: ({ session, token }) => ({ ...session, user: { ...session.user, id: token.sub } }),
    },
    events: {
      async signOut(message) {
        if ('token' in message && message.token?.sub) await endSession(message.token.sub, String(message.token.jti));
      },
    },
    logger: { error: logFailure, warn: (code) => log.warn({ code }, 'next-auth warned'), debug() {} },
  };
}

const { handlers, signIn } = NextAuth(async (request) => authConfig(request?.headers ?? (await headers())));

export { handlers };

/** Sends the browser to the identity provider, from a server action. */
export async function goToProvider(intent: Intent, t: Translator): Promise<never> {
  await remember('sso intent', intent);
  // next-auth would take this from the proxy's headers, and not from `APP_URL`.
  const redirect_uri = `${publicOrigin(await headers())}/api/auth/callback/oidc`;
  const address: string = await signIn('oidc', { redirect: false, redirectTo: '/' }, { redirect_uri });
  // When the provider is out of reach, next-auth gives the address of its own error page.
  if (!URL.parse(address)?.searchParams.has('client_id')) throw new Refusal('CONFLICT', t('auth.sso.unreachable'));
  redirect(address);
}
