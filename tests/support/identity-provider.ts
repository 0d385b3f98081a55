import { createHash, generateKeyPairSync, randomUUID, sign } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const CLIENT = { OIDC_CLIENT_ID: 'daftar', OIDC_CLIENT_SECRET: 'testsecret' };
const encode = (value: object): string => Buffer.from(JSON.stringify(value)).toString('base64url');

/** An OpenID Connect provider that signs in whoever `claims` describes. It checks the client, PKCE and the redirect. */
export async function startIdentityProvider() {
  const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const grants = new Map();
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  // Another site than the app's 127.0.0.1, as a real provider is, so that cookies must survive a cross-site return.
  const issuer = `http://localhost:${server.address().port}`;
  const provider = {
    claims: {},
    settings: { ...CLIENT, OIDC_ISSUER: issuer, OIDC_NAME: 'Test ID' },
    stop: () => server.close().closeAllConnections(),
  };

  function redeem(form: URLSearchParams, authorization?: string) {
    const grant = grants.get(form.get('code'));
    grants.delete(form.get('code'));
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    const valid =
      authorization === `Basic ${btoa(Object.values(CLIENT).join(':'))}` &&
      grant?.code_challenge === challenge &&
      grant.redirect_uri === form.get('redirect_uri');
    if (!valid) return undefined;
    const iat = Math.floor(Date.now() / 1000);
    const claims = {
      iss: issuer,
      aud: grant.client_id,
      sub: provider.claims.sub,
      nonce: grant.nonce,
      iat,
      exp: iat + 300,
    };
    const unsigned = `${encode({ alg: 'RS256' })}.${encode(claims)}`;
    const id_token = `${unsigned}.${sign('sha256', Buffer.from(unsigned), privateKey).toString('base64url')}`;
    return { token_type: 'Bearer', access_token: 'access', id_token };
  }

  server.on('request', async (request, response) => {
    const { pathname, searchParams } = new URL(request.url, issuer);
    if (pathname === '/authorize') {
      const grant = Object.fromEntries(searchParams);
      const code = randomUUID();
      grants.set(code, grant);
      const location = `${grant.redirect_uri}?${new URLSearchParams({ code, state: grant.state })}`;
      return response.writeHead(302, { location }).end();
    }
    const answers = {
      '/.well-known/openid-configuration': () => ({
        issuer,
        authorization_endpoint: `${issuer}/authorize`,
        token_endpoint: `${issuer}/token`,
        userinfo_endpoint: `${issuer}/userinfo`,
        jwks_uri: `${issuer}/keys`,
        code_challenge_methods_supported: ['S256'],
      }),
      '/keys': () => ({ keys: [publicKey.export({ format: 'jwk' })] }),
      '/token': async () => redeem(new URLSearchParams(await text(request)), request.headers.authorization),
      '/userinfo': () => request.headers.authorization === 'Bearer access' && provider.claims,
    };
    const answer = await answers[pathname]?.();
    response.writeHead(answer ? 200 : 400, { 'content-type': 'application/json' });
    response.end(JSON.stringify(answer || { error: 'invalid_grant' }));
  });
  return provider;
}
