import type { SkipReason } from '../statement';
import { spacedWords, wordList } from './word-list';

const OPENING = wordList(`opening balance, beginning balance, starting balance, previous balance, initial balance,
  balance brought forward, brought forward, balance forward, balance b f, رصيد افتتاحي, رصيد سابق, رصيد اول, رصيد مدور, رصيد منقول,
  مانده از قبل, مانده قبل*, مانده اول, مانده ابتدا*, موجودي اوليه, نقل از, anfangssaldo, alter kontostand, alter saldo, solde initial,
  ancien solde, solde precedent, saldo inicial, saldo anterior, saldo iniziale, beginsaldo, ingaende saldo`);

const CLOSING =
  wordList(`closing balance, ending balance, final balance, balance carried forward, carried forward, balance c f,
  رصيد ختامي, رصيد اقفال, رصيد نهائي, رصيد اخر, مانده پايان*, مانده نهايي, مانده انتها*, endsaldo, schlusssaldo, neuer kontostand,
  neuer saldo, solde final, nouveau solde, saldo final, saldo finale, saldo do dia, eindsaldo, utgaende saldo, daily balance,
  daily ledger balance, end of day balance, s a l d o, saldo, solde, kontostand, balance, رصيد, مانده`);

const TOTAL =
  wordList(`total*, subtotal*, sum, summary, balance, net, count, مجموع, اجمالي, رصيد, جمع, مانده, موجودي, تعداد, عدد, summe, gesamt*,
  *saldo*, kontostand, solde, totaal, summa, razem, celkem, osszesen, toplam, итого, всего, *合计*, *合計*`);

const PENDING =
  wordList(`pending, pdng, processing, authorised, authorized, authorization, authorisation, hold, uncleared,
  unposted, not posted, scheduled, reserved, معلق, معلقه, قيد انتظار, قيد تنفيذ, قيد معالجه, تحت تسويه, محجوز, در انتظار, در حال,
  vorgemerkt, ausstehend, en attente, en cours, pendiente, pendente, in attesa, in behandeling, reserverat, reservert,
  offen, autorizzat*, autorizad*, non contabilizzat*`);

const CANCELLED =
  wordList(`failed, declined, denied, rejected, cancelled, canceled, reverted, void, voided, expired, مرفوض, مرفوضه,
  ملغي, ملغاه, ملغيه, فاشله, ناموفق, لغو, رد شده, storniert, abgelehnt, annule*, refuse*, cancelad*, rechazad*`);

/** A label has little else in it: "Opening balance as of 1 May", but not "Fee on closing balance". */
function isLabel(pattern: RegExp, text: string): boolean {
  const words = spacedWords(text);
  return (
    words.search(pattern) === 0 &&
    /^ ?((as of|as at|on|at|في|در|دوره|مده|فتره|am|au|al) |$)/.test(words.replace(pattern, ''))
  );
}

/** Whether a row states the balance at one end of the statement. */
export function balanceEdge(text: string): 'opening' | 'closing' | undefined {
  if (isLabel(OPENING, text)) return 'opening';
  return isLabel(CLOSING, text) ? 'closing' : undefined;
}

export function namesTotal(text: string): boolean {
  const words = spacedWords(text);
  return [TOTAL, OPENING, CLOSING].some((pattern) => pattern.test(words));
}

/** Why a row with this status has not moved any money. */
export function unsettled(status: string): SkipReason | undefined {
  const words = spacedWords(status);
  if (CANCELLED.test(words)) return 'cancelled';
  return PENDING.test(words) ? 'pending' : undefined;
}

const SETTLED = wordList('posted, booked, completed, settled, gebucht, مكتمله, منفذه, موفق, انجام شده');

export function namesStatus(text: string): boolean {
  const words = spacedWords(text);
  return words.split(' ').length <= 5 && [SETTLED, PENDING, CANCELLED].some((pattern) => pattern.test(words));
}
