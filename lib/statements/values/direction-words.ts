import { foldTight } from '@/lib/text/fold';

export type Direction = 'in' | 'out';

const WORDS: Record<Direction, string> = {
  out: `- d dr db dbt dbit deb debit debet debito debited withdrawal withdraw out outflow outgoing expense purchase
    paidout moneyout s soll ausgabe belastung af cargo gasto addebito uscita kiadas terheles borc расход списание 支出 出金
    مدين سحب خصم مصروف شراء صادر برداشت بدهکار بد خرید هزینه`,
  in: `+ c k cr crdt cred credit kredit credito credited deposit in inflow incoming income refund paidin moneyin h haben
    einnahme gutschrift bij abono ingreso accredito entrata bevetel jovairas alacak приход зачисление 收入 入金
    دائن ايداع دخل وارد استرداد واریز بستانکار بس درآمد`,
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
