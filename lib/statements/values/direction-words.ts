import { foldTight } from '@/lib/text/fold';
import { spacedWords, wordList } from '../table/word-list';

export type Direction = 'in' | 'out';

const WORDS: Record<Direction, string> = {
  out: `- d dr db dbt dbit deb debit debet debito debited withdrawal withdraw out outflow outgoing expense purchase
    paidout moneyout s soll ausgabe belastung af cargo gasto addebito uscita kiadas terheles borc расход списание 支出 出金
    مدين سحب خصم مصروف شراء صادر برداشت بدهکار بد خرید هزینه پرداخت`,
  in: `+ c k cr crdt cred credit kredit credito credited deposit in inflow incoming income refund paidin moneyin h haben
    einnahme gutschrift bij abono ingreso accredito entrata bevetel jovairas alacak приход зачисление 收入 入金
    دائن ايداع دخل وارد استرداد واریز بستانکار بس درآمد دریافت`,
};

const DIRECTIONS = new Map(
  (['in', 'out'] as const).flatMap((direction) =>
    WORDS[direction].split(/\s+/).map((word) => [foldTight(word), direction] as const),
  ),
);

/** What a word such as `DR`, `Haben` or `برداشت` says of an amount. */
export function directionOf(word: string): Direction | undefined {
  return word.length > 20 ? undefined : DIRECTIONS.get(foldTight(word).replace(/\.$/, ''));
}

const KIND_OUT =
  wordList(`debit, withdraw*, purchase*, expense*, outgoing, transfer out, lastschrift, belastung, ausgang, retrait,
  achat, prelevement, compra, retiro, cargo, addebito, prelievo, مدين, سحب, خصم, شراء, مشتريات, صادر, صادره, برداشت, خريد, کارمزد, رسوم`);
const KIND_IN =
  wordList(`credit, deposit, income, incoming, transfer in, salary, payroll, gutschrift, eingang, abono, ingreso,
  accredito, دائن, ايداع, وارد, وارده, راتب, واريز`);
const REFUND = wordList('refund*, erstattung, remboursement, devolucion, استرداد');
/** Turns the rest of the phrase round, or only may. */
const UNCLEAR = wordList(
  'revers*, return*, cancel*, adjust*, correct*, storno, ruck*, عكس, مرتجع, الغاء, برگشت, اصلاح*, ابطال',
);

/** What a kind of transaction, such as `POS purchase` or `واریز به سپرده`, says of an amount. */
export function directionOfKind(kind: string): Direction | undefined {
  const words = spacedWords(kind).replace(' credit card ', ' ');
  if (REFUND.test(words)) return 'in';
  const [out, into] = [KIND_OUT.test(words), KIND_IN.test(words)];
  if (out === into || UNCLEAR.test(words)) return directionOf(kind);
  return out ? 'out' : 'in';
}

const MONEY_IN =
  wordList(`from, transfer from, payment from, received, incoming, refund*, salary, payroll, wages, interest,
  dividend*, cash deposit, راتب, ايداع, استرداد, تحويل من, حواله من, حواله وارده, تحويل وارد, واريز, حقوق, سود, انتقال از, دريافت از,
  gehalt, gutschrift, salaire, virement recu, nomina, stipendio, salaris, fran, fra`);
const PAID = wordList(
  'to, charge*, purchase*, fee*, tax, paid, loan, driver, maid, الي, به, رسوم, قرض, سائق, عامله, خادمه, وام, کارمزد',
);

/** Whether a description opens by saying that money came in, as "Salary March" does and "Salary to driver" doesn't. */
export function describesMoneyIn(description: string): boolean {
  const words = spacedWords(description);
  return words.search(MONEY_IN) === 0 && !PAID.test(words.replace(' به سپرده ', ' '));
}
