import { spacedWords, wordList } from './word-list';

/** What the words of a header can say. A header such as "Debit card number" says several things. */
const WORDS = {
  date: `date, dated, dt, day, تاريخ, يوم, *datum*, *dato*, data, fecha, *tag, *dag, *dagen, *paiva*, pvm, tarih*, tanggal, tgl,
    дата, ημερομηνια, תאריך, *日期*, *日付*, *日, *일자*, *일시*, ngay, wertstellung, erteknap, buchung, posted, booked`,
  time: 'time, timestamp, datetime, created, زمان, وقت, *时间*, *時間*',
  booked: `post*, book*, bokf*, bogf*, buchung*, clear*, settle*, process*, completed, compta*, contab*, ksiegowania,
    konyveles*, kirjaus*, ترحيل, قيد, ثبت`,
  effective:
    'value, valeur, valor, valuta*, wert*, erteknap, rente*, arvo*, effective, interest, استحقاق, قيمه, موثر, سررسيد',
  hijri: 'hijri, هجري, قمري',
  amount: `amount, amt, sum, value, net, gross, مبلغ, قيمه, مقدار, *betrag*, umsatz, montant, importe, monto, cantidad,
    valor, montante, importo, *bedrag*, belop*, belob*, summa, maara, kwota, castka, objem, suma, *osszeg*, tutar*, miktar,
    jumlah, nominal, mutasi, сумма, сума, ποσο, סכום, *金额*, *金額*, *금액*`,
  gross: 'gross, brutto',
  debit: `debit, debits, debited, dr, debet, debito*, withdraw*, out, outflow, outgoing, spent, expense, expenses, charge,
    charges, منه, مدين, مدينه, سحب, سحوبات, مسحوبات, خصم, مصروف, مصروفات, منصرف, صادر, برداشت, بدهکار, هزينه, پرداخت, پرداختي, soll, belastung*, ausgang,
    ausgabe*, lastschrift, af, cargo, cargos, debe, retiro*, addebit*, uscit*, dare, saida*, uttag, ut, obciazeni*, terheles,
    kiadas, borc, расход, списание, дебет, חובה, *支出*, *出金*, *引出*, *출금*`,
  credit: `credit, credits, credited, cr, kredit, credito*, deposit*, paid in, money in, inflow, incoming,
    received, income, receipts, lodgement*, له, دائن, دائنه, ايداع, ايداعات, دخل, وارد, واريز, بستانکار, درآمد, دريافت, دريافتي, haben, gutschrift*,
    eingang, einnahme*, bij, abono*, haber, ingreso*, accredit*, entrat*, entrada*, avere, insattning*, inn, uznani*,
    jovairas, bevetel, alacak, приход, поступление, зачисление, кредит, זכות, *收入*, *入金*, *預入*, *입금*`,
  balance: `*balance*, bal, رصيد, مانده, موجودي, *saldo*, solde, kontostand, egyenleg, zustatek, sold, bakiye, остаток, баланс,
    υπολοιπο, יתרה, *余额*, *残高*, *잔액*`,
  available: 'available, disponible, متاح, قابل',
  currency: `currency, ccy, cur, curr, عمله, ارز, واحد, *wahrung*, devise, monn, monnaie, moneda, divisa, moeda, valuta, munt*,
    valuutta, waluta, mena, deviza*, penznem, doviz, para birimi, валюта, *币种*, *通貨*`,
  foreign: `foreign, original, orig, fx, local, instructed, اصلي, اصليه, اجنبي, اجنبيه, ارزي, ursprung*, original*, fremd*,
    origine, oorspr*, puvodni, oryginal*, eredeti, orijinal, extranjera, utl*`,
  billing: 'billing, billed, settlement, account currency, card currency, عمله حساب, فوتره, платежа, валюте счета',
  fee: 'fee, fees, commission, رسوم, عموله, کارمزد, gebuhr*, frais, comision',
  unrelated: `rate, kurs, taux, tax, vat, limit, due, minimum, points, cashback, total debit*, total credit*, total withdraw*,
    total deposit*, opening, statement, from date, to date, صرف, ضريبه, نرخ, اجمالي, مجموع, جمع`,
  identifier: `id, n, no, nr, num, *number, *nummer, numero, ref, reference, code, iban, bic, account, card, رقم, شماره, شناسه, کد,
    رديف, کننده, *szama, *szam, azonosito`,
  payee: `payee, payer, zahlungspflichtig*, beguenstigt*, merchant, name, beneficiary, counterparty, counter party, recipient, partner*, vendor, مستفيد, تاجر, ذينفع, ذي نفع,
    پذيرنده, طرف حساب, *empfanger*, *auftraggeber*, *begunstigt*, beneficiaire, beneficiario, naam, handelaar, mottagare, saaja*, odbiorca,
    kontrahent, получатель, *交易对方*`,
  description: `desc, descr*, detail*, narrat*, particulars, *text, *tekst, transaction, transactions, title, عنوان, label, reason, rubrik, forklaring, toelichting, وصف, بيان, تفاصيل, شرح,
    توضيح*, بابت, عمليه, معامله, *beschreibung, *verwendungszweck*, vwz, libelle*, concepto, detalle*, movimiento, historico,
    lancamento, causale, omschrijving*, beskriv*, selite, opis*, tytul*, popis*, kozlemeny, reszletek, leiras, aciklama, keterangan,
    описание, назначение, περιγραφη, תיאור, *摘要*, *内容*, *商品*, *적요*, *내용*`,
  memo: `memo, note, notes, remark*, comment*, message, purpose, payment reference, ملاحظات, ملاحظه, يادداشت, mededeling*,
    communication, meddelande, viesti, zprava, poznamka, *备注*`,
  holder:
    'account, card, cardholder, member, holder, customer, branch, bank, حساب, عميل, فرع, شعبه, szamla, area, city, country',
  type: `type, kind, direction, indicator, sign, نوع, typ, *art, tipo, sens, tipusa, tur, тип`,
  status: 'status, state, حاله, وضعيت, statut, estado, stato, статус',
  pending: 'pending',
  category: 'category, تصنيف, فئه, دسته*, kategor*, categori*',
};

export type Sense = keyof typeof WORDS;

const PATTERNS = Object.entries(WORDS).map(([sense, phrases]) => [sense as Sense, wordList(phrases)] as const);

export function sensesOf(header: string): Set<Sense> {
  const words = spacedWords(header);
  const senses = new Set(PATTERNS.filter(([, pattern]) => pattern.test(words)).map(([sense]) => sense));
  // "In" says credit only at the end: "Money in", but not "Amount in EUR".
  if (words.endsWith(' in ') || words.startsWith(' in out ')) senses.add('credit');
  return senses;
}

/** The places of the headers that say something. */
export function columnsWhere(headers: string[], says: (senses: Set<Sense>) => boolean): number[] {
  return headers.flatMap((header, at) => (says(sensesOf(header)) ? at : []));
}
