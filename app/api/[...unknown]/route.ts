import { publicRoute } from '@/lib/http/route';
import { Refusal } from '@/lib/input/refusal';

/** A program that mistypes an address gets an error that it can parse, and not the page for people. */
const refuse = publicRoute(({ t }) => {
  throw new Refusal('NOT_FOUND', t('auth.http.noSuchRoute'));
});

export { refuse as DELETE, refuse as GET, refuse as PATCH, refuse as POST, refuse as PUT };
