import { openApiDocument } from '@/lib/api/openapi';
import { sessionCookieName } from '@/lib/http/cookies';
import { publicRoute } from '@/lib/http/route';
import { CONTRACTS } from './contracts';

export const GET = publicRoute(({ request }) =>
  Response.json(openApiDocument(CONTRACTS, sessionCookieName(request.headers))),
);
