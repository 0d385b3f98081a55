import { metricsReport } from '@/lib/assistant/metrics/report';
import { route } from '@/lib/http/route';
import { fromEntries } from '@/lib/input/parse-input';

export const GET = route({ accept: 'cookie', admin: true }, async ({ request, t }) =>
  Response.json(await metricsReport(fromEntries(new URL(request.url).searchParams), t)),
);
