import { signUp } from '@/lib/auth/sign-up';
import { readJson } from '@/lib/http/body';
import { publicRoute } from '@/lib/http/route';
import { voiceOfLocale } from '@/lib/http/visitor-voice';
import { LOCALES } from '@/lib/i18n/locales';
import { translator } from '@/lib/i18n/translator';

export const POST = publicRoute(async ({ request, t }) => {
  const body = await readJson(request, t);
  const chosen = LOCALES.find((locale) => locale === Object(body).locale);
  const account = await signUp(body, request.headers, chosen ? translator(voiceOfLocale(chosen)) : t);
  return Response.json(account, { status: 201 });
});
