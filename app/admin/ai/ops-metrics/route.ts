import { metricsReport } from '@/lib/assistant/metrics/report';
import { readQuery } from '@/lib/http/query';
import { route } from '@/lib/http/route';

export const GET = route({ accept: 'cookie', admin: true }, async ({ request, t }) =>
  Response.json(await metricsReport(readQuery(request), t)),
);
