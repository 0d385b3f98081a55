import { headers } from 'next/headers';
import NextAuth, { CredentialsSignin, type NextAuthConfig, type User } from 'next-auth';
import Credentials from 'next-auth/providers/credentials';
import { authSecret } from '@/lib/config/auth-secret';
import { log } from '@/lib/config/log';
import { isHttps, type RequestHeaders } from '@/lib/http/origin';
import { visitorVoice } from '@/lib/http/visitor-voice';
import { translator } from '@/lib/i18n/translator';
import { Refusal } from '@/lib/input/refusal';
import { endSession, findSession, SESSION_SECONDS } from './sessions';
import { signInWithPassword } from './sign-in';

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
  return { sessionSecret: secret };
}

function authConfig(requestHeaders: RequestHeaders): NextAuthConfig {
  return {
    secret: authSecret(),
    trustHost: true,
    useSecureCookies: isHttps(requestHeaders),
    pages: { signIn: '/sign-in', error: '/sign-in' },
    providers: [Credentials({ credentials: { email: {}, password: {}, code: {} }, authorize })],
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
      jwt: ({ token, user }) => (user ? { secret: user.sessionSecret } : token),
      session: ({ session, token }) => ({ ...session, user: { ...session.user, id: token.sub } }),
    },
    events: {
      async signOut(message) {
        if ('token' in message && message.token?.sub) await endSession(message.token.sub, String(message.token.jti));
      },
    },
    logger: {
      // A wrong password or an ended session is no fault of the server.
      error: (err) =>
        log[/^(CredentialsSignin|JWTSessionError)$/.test(String(Reflect.get(err, 'type'))) ? 'info' : 'warn'](
          { err },
          'Sign-in refused',
        ),
      warn: (code) => log.warn({ code }, 'Sign-in warning'),
      debug() {},
    },
  };
}

export const { handlers, signIn } = NextAuth(async (request) => authConfig(request?.headers ?? (await headers())));
