import { describe, expect, test } from 'vitest';
import { figures, read } from '@/tests/support/statements';
import type { ReadOptions } from './read-options';

const lines = (...rows: string[]): string => `${rows.join('\n')}\n`;
const table = (...rows: string[]): string => lines('Date;Description;Amount', ...rows);
const amounts = async (file: string, currency = 'USD', options: ReadOptions = {}) =>
  (await figures(file, currency, options)).map((row) => row.slice(11));
const problemOf = (file: string, currency = 'USD', options: ReadOptions = {}) =>
  read(file, currency, options).then(
    () => 'none',
    (error) => error.problem ?? error,
  );
const dated = (...dates: string[]): string => table(...dates.map((date) => `${date};Shop;-1.00`));
const priced = (...cells: string[]): string => table(...cells.map((cell) => `2025-03-14;Shop;${cell}`));

describe('dates', () => {
  test.each([
    '2025-03-14',
    '2025/3/14',
    '2025. 03. 14.',
    '20250314',
    '14032025',
    '14.03.25',
    '3/14/2025 11:59 PM',
    "3/14'25",
    '2025-03-14T23:59:59.999-08:00',
    '14-MAR-25',
    'Friday, March 14th, 2025',
    '14. März 2025',
    '14 de marzo de 2025',
    '14 آذار 2025',
    '١٤/٠٣/٢٠٢٥ م',
    '2025年3月14日',
    '45730',
    '1403/12/24',
    '۱۴۰۳/۱۲/۲۴ - ۱۰:۳۰',
    '14031224',
    'جمعه ۲۴ اسفند ۱۴۰۳',
    '24/12/1403',
    '1446/09/14 هـ',
    '14 رمضان 1446',
    '10:30 14/03/2025',
  ])('%s is 14 March 2025', async (date) => {
    expect(await figures(dated(date))).toEqual(['2025-03-14 -1.00']);
  });

  test('one row, or another date column, decides the order for all', async () => {
    expect((await figures(dated('03/04/2025', '03/13/2025')))[0]).toBe('2025-03-04 -1.00');
    expect(await figures(lines('Date,Value date,Amount', '12/04/2025,13/04/2025,-1'))).toEqual(['2025-04-12 -1.00']);
  });

  test.each([
    [['03/04/2025', '05/04/2025'], 'dateOrder'],
    [['25/03/10', '25/03/11', '25/03/12'], 'dateOrder'],
    [['13/04/2025', '04/14/2025'], 'mixedDateOrders'],
    [['2025-03-01', '2025-02-30'], 'notADate'],
    [['1404/12/29', '1404/12/30'], 'notADate'],
    [['2025-03-01', '2 Mar', '2025-03-03'], 'notADate'],
    [['2025-03-01', '', '2025-03-03'], 'notADate'],
    [['2025-03-01', 'yesterday', '2025-03-03'], 'notADate'],
  ])('%j is refused as %s', async (dates, problem) => {
    expect(await problemOf(dated(...dates))).toBe(problem);
  });

  test('a chosen order settles an open file, and is refused by one that proves another', async () => {
    expect(await figures(dated('03/04/2025'), 'USD', { date_order: 'mdy' })).toEqual(['2025-03-04 -1.00']);
    expect(await figures(dated('2025-03-04'), 'USD', { date_order: 'dmy' })).toEqual(['2025-03-04 -1.00']);
    expect(await problemOf(dated('13/04/2025'), 'USD', { date_order: 'mdy' })).toBe('wrongDateOrder');
  });

  test('a rial statement may shorten the Jalali year', async () => {
    expect(await figures(table('04/06/29;نان;-5000', '04/06/31;نان;-7000'), 'IRR')).toEqual([
      '2025-09-20 -5000',
      '2025-09-22 -7000',
    ]);
  });

  test('the Gregorian column is preferred to the Hijri one beside it', async () => {
    const file = lines('التاريخ الهجري,التاريخ الميلادي,البيان,المبلغ', '1446/09/15,2025/03/14,قهوة,-12');
    expect(await figures(file, 'SAR')).toEqual(['2025-03-14 -12.00']);
  });
});

describe('amounts', () => {
  test.each([
    '-1234.5',
    '1,234.50-',
    '−1 234,50',
    '–1.234,50',
    "-1'234.50",
    '(1,234.50)',
    '-$1,234.50',
    '$ -1234.50',
    'USD 1,234.50 DR',
    '1234.50 D',
    '1234.50 (Dr)',
    '١٬٢٣٤٫٥٠-',
    '1234.5000-',
    '1234.50 مدين',
    '- 1\u202f234,5 US$',
    '="-1234.50"',
    '-1.23450E+03',
    '－１２３４．５',
  ])('%s is 1,234.50 out', async (cell) => {
    expect(await amounts(priced(cell))).toEqual(['-1234.50']);
  });

  test('a zero with an exponent is the unused side', async () => {
    expect(await amounts('Date;Debit;Credit\n2025-03-14;5,25;0E-8\n', 'EUR')).toEqual(['-5.25']);
  });

  test.each([
    ['-1,250', 'USD', '-1250.00'],
    ['-1.250', 'EUR', '-1250.00'],
    ['-350.000', 'IRR', '-350000'],
    ['-1.250', 'KWD', '-1.250'],
    ['-1,250', 'TND', '-1.250'],
    ['-250,000', 'IQD', '-250000.000'],
    ['-12,-', 'EUR', '-12.00'],
    ['-1,23,456.00', 'INR', '-123456.00'],
    ['-999999999999999.999', 'KWD', '-999999999999999.999'],
  ])('%s alone in %s is %s', async (cell, currency, amount) => {
    expect(await amounts(priced(cell), currency)).toEqual([amount]);
  });

  test.each([
    [['-1,375'], 'KWD', 'decimalMark'],
    [['-1.375'], 'SAR', 'decimalMark'],
    [['-1.375', '-4.00'], 'SAR', 'tooManyDecimals'],
    [['-1.50', '-2,50'], 'EUR', 'mixedDecimalMarks'],
    [['-1.50', '-1.85E+11'], 'USD', 'notAnAmount'],
    [['-1.50', '-12k'], 'USD', 'notAnAmount'],
    [['-1.50', '--12'], 'USD', 'notAnAmount'],
    [['-9999999999999999'], 'USD', 'amountTooLarge'],
    [['-5.00 EUR'], 'USD', 'otherCurrency'],
    [['-$5.00'], 'SAR', 'otherCurrency'],
    [['-50000'], 'IRT', 'rialOrToman'],
    [['1.00 CR', '2.00 DR', '3.00'], 'USD', 'noDirection'],
  ])('%j in %s is refused as %s', async (cells, currency, problem) => {
    expect(await problemOf(priced(...cells), currency)).toBe(problem);
  });

  test('one row decides the decimal mark for all', async () => {
    expect(await amounts(priced('-1,375', '-0,5'), 'KWD')).toEqual(['-1.375', '-0.500']);
    expect(await amounts(priced('-1,375', '-2.5'), 'KWD')).toEqual(['-1375.000', '-2.500']);
  });

  test('rials go into a toman account exactly, and toman into a rial one', async () => {
    const file = (header: string) => lines(`تاریخ,شرح,${header}`, '1404/01/05,نان,-50005');
    expect(await amounts(file('مبلغ (ریال)'), 'IRT')).toEqual(['-5000.5']);
    expect(await amounts(file('مبلغ به تومان'), 'IRR')).toEqual(['-500050']);
    expect(await amounts(`مبالغ به ریال است\n${file('مبلغ')}`, 'IRT')).toEqual(['-5000.5']);
    expect(await amounts(file('مبلغ'), 'IRT', { currency: 'IRT' })).toEqual(['-50005']);
  });
});

describe('amounts with no sign', () => {
  const described = (...texts: string[]): string => table(...texts.map((text) => `2025-03-14;${text};5.00`));
  const rising = (...texts: string[]): string =>
    lines('Date;Text;Amount;Balance', ...texts.map((text, at) => `2025-03-14;${text};5.00;${100 + 5 * at}.00`));

  test.each([1, 2, 4, 5, 40])(
    '%i rows ask for the direction, also beside a balance that may be a debt',
    async (count) => {
      for (const file of [described, rising].map((write) => write(...Array(count).fill('Shop')))) {
        expect(await problemOf(file)).toBe('signs');
        expect(await amounts(file, 'USD', { positive: 'out' })).toEqual(Array(count).fill('-5.00'));
        expect(await amounts(file, 'USD', { positive: 'in' })).toEqual(Array(count).fill('5.00'));
      }
    },
  );

  test.each(['Salary March', 'From Sara', 'Refund 12', 'حوالة واردة', 'واریز به سپرده'])(
    '%s is money in',
    async (text) => {
      expect(await amounts(described(text))).toEqual(['5.00']);
      expect(await amounts(rising('Shop', text))).toEqual(['5.00', '5.00']);
      expect(await problemOf(described('Shop', text))).toBe('signs');
    },
  );

  test('interest among other rows may be a card’s, so it does not make them money in', async () => {
    expect(await problemOf(rising('Shop', 'Taxi', 'Interest'))).toBe('signs');
    expect(await amounts(rising('Interest', 'Interest'))).toEqual(['5.00', '5.00']);
    expect(await amounts(rising('Shop', 'Interest', 'Salary'))).toEqual(['5.00', '5.00', '5.00']);
  });

  test.each([
    'Salary to driver',
    'Interest charge',
    'Interest on purchases',
    'Gift from shop',
    'راتب السائق',
    'واریز به علی',
  ])('%s may not be', async (text) => {
    expect(await problemOf(described(text))).toBe('signs');
  });
});

describe('layouts', () => {
  const [one, two] = ['2025-03-14', '2025-03-15'];
  test.each([
    ['a direction column', `Date,Details,Amount,Dr/Cr|${one},Shop,5.00,D|${two},Pay,20.00,C`],
    ['a column of signs', `Date,Details,Sign,Amount|${one},Shop,-,5.00|${two},Pay,+,20.00`],
    ['Dutch', `Datum;Naam / Omschrijving;Af Bij;Bedrag (EUR)|20250314;Shop;Af;5,00|20250315;Pay;Bij;20,00`],
    [
      'German',
      `Buchungstag;Valuta;Verwendungszweck;Umsatz;Soll/Haben|14.03.25;14.03.25;Shop;5,00;S|15.03.25;15.03.25;Pay;20,00;H`,
    ],
    ['Turkish', `İşlem Tarihi;Açıklama;Borç;Alacak|14.03.2025;Shop;5,00;|15.03.2025;Pay;;20,00`],
    ['Chinese', `交易日期,摘要,支出,收入|${one},Shop,5.00,|${two},Pay,,20.00`],
    ['negative debits', `Date,Payee,Money in,Money out|${one},Shop,,-5.00|${two},Pay,20.00,`],
    ['negative credits', `Date,Payee,Debit,Credit|${one},Shop,5.00,-|${two},Pay,-,-20.00`],
    ['credits alone marked', `Date,Payee,Amount|${one},Shop,5.00|${two},Pay,20.00 CR`],
    ['a two-row header', `Date,Payee,Amount,|,,Debit,Credit|${one},Shop,5.00,|${two},Pay,,20.00`],
    [
      'a status column by another name',
      `Datum;Text;Betrag;Info|${one};Shop;-5;Umsatz gebucht|${two};Pay;20;Umsatz gebucht|${two};Cafe;-1;Umsatz vorgemerkt`,
    ],
    [
      'a summary block below',
      `Date,Payee,Debit,Credit|${one},Shop,5.00,|${two},Pay,,20.00|Opening balance,,Debits,Credits|50000.00,,5.00,20.00`,
    ],
    ['a second amount with gaps', `Date,Payee,Amount abroad,Amount|${one},Shop,-6.00,-5.00|${two},Pay,,20.00`],
    ['the same remark on every row', `Date,Payee,Amount,Remarks|${one},Shop,-5.00,ok|${two},Pay,20.00,ok`],
    ['no header', `${one},Shop,1001,-5.00|${two},Pay,1002,20.00`],
    ['unknown names and a balance', `Siku,Maelezo,Toa,Weka,Salio|${one},Shop,5.00,,95.00|${two},Pay,,20.00,115.00`],
    ['a card type that is no direction', `Date,Payee,Type,Amount|${one},Shop,Credit,-5.00|${two},Pay,Credit,20.00`],
    [
      'a billed amount',
      `Date,Payee,Amount,Currency,Billing amount|${one},Shop,-4.00,GBP,-5.00|${two},Pay,20.00,EUR,20.00`,
    ],
    ['a fee on top', `Date,Payee,Amount,Fee,Balance|${one},Shop,-5.00,0,95.00|${two},Pay,21.00,1.00,115.00`],
    [
      'signs only in the balance',
      `Opening balance,100.00|Date,Payee,Amount,Balance|${one},Shop,5.00,95.00|${two},Pay,20.00,115.00`,
    ],
    ['a debt as the balance', `Date,Payee,Debit,Credit,Balance|${one},Shop,5.00,,105.00|${two},Pay,,20.00,85.00`],
    [
      'dated balance rows',
      `Date,Payee,Amount|${one},Opening balance,100.00|${one},Shop,-5.00|${two},Pay,20.00|${two},Closing balance,115.00`,
    ],
    ['a dated total', `Date,Payee,Amount|${one},Shop,-5.00|${two},Pay,20.00|${two},Total,15.00`],
    [
      'a summary table above',
      `Statement date,Total debits,Total credits|${two},5.00,20.00||Date,Payee,Amount|${one},Shop,-5.00|${two},Pay,20.00`,
    ],
    ['spaces before quotes', `Date, Payee, Amount|${one}, "Shop, Inc", -5.00|${two}, Pay, 20.00`],
    [
      'a pending row',
      `Date,Payee,Amount,Status|,Cafe,-3.00,Pending|${one},Shop,-5.00,Posted|${two},Pay,20.00,Posted|${two},Web,-9.00,Declined`,
    ],
  ])('%s', async (_, file) => {
    const { rows } = await read(lines(...file.split('|')), 'EUR');
    expect(rows.map(({ date, amount, description }) => [date, amount, description.replace(', Inc', '')])).toEqual([
      [one, -500n, 'Shop'],
      [two, 2000n, 'Pay'],
    ]);
  });

  test.each([
    ['columns', `${one},Shop,5.00,|${two},Pay,,20.00`],
    ['shiftedRow', `Date,Payee,Amount|${one},Shop,-1,250.00|${two},Pay,20.00`],
    ['shiftedRow', `Date,Payee,Amount|${one},Shop,-12,50|${two},Pay,20,00`],
    ['shiftedRow', `Date,Payee,Debit,Credit|${one},Shop,1,250.00,|${two},Pay,,20.00`],
    ['shiftedRow', `Date,Payee,Amount|${one},Shop,-5.00|${one};Cafe;-3.00|${two},Pay,20.00`],
    ['notAnAmount', `Date,Payee,Debit,Credit|${one},Shop,5.00,|${two},Pay,,#REF!`],
    ['openQuote', `Date,Payee,Amount|${one},"Shop,-5.00|${two},Pay,20.00`],
    ['otherCurrency', `Currency:,USD|Date,Payee,Amount|${one},Shop,-5.00`],
    ['otherCurrency', `Date,Payee,Amount,Currency|${one},Shop,-5.00,EUR|${two},Shop,-5.00,USD`],
    ['noDirection', `Date,Payee,Amount,Type|${one},Shop,5.00,Debit|${two},Mum,20.00,Transfer`],
    ['signs', `Date,Payee,Amount|${one},Shop,5.00|${one},Cafe,3.00|${two},PAYMENT - THANK YOU,-20.00`],
    ['signs', `Date,Payee,Type,Amount|${one},Shop,Purchase,5.00|${two},Bank,Payment,-20.00`],
    ['signs', `Date,Payee,Amount${`|${one},Shop,5.00`.repeat(9)}|${two},Bank,-20.00`],
    ['noDirection', `Date,Payee,Amount,X|${one},Shop,5.00,D|${two},Pay,20.00,U`],
    ['firstSign', `Date,Payee,Amount,Balance|${one},Shop,5.00,95.00|${two},Cafe,3.00,92.00`],
    ['parts', `Date,Payee,Amount|${one},Shop,-5.00||Date,Card,Debit,Credit|${two},Cafe,3.00,`],
    ['noTransactions', 'Date,Payee,Amount'],
  ])('%s: %s', async (problem, file) => {
    expect(await problemOf(lines(...file.split('|')), 'EUR')).toBe(problem);
  });

  test('what is left out is reported with its row and reason', async () => {
    const file = lines(
      'Date,Payee,Amount,Status',
      `${one},Cafe,-3.00,Pending`,
      `${one},TOTAL,-5.00,`,
      `${two},Note,,`,
      'Total,,-5.00,',
    );
    const { rows, skipped } = await read(file);
    expect(rows.map((row) => row.description)).toEqual(['TOTAL']);
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual(['2 pending', '4 no_amount', '5 summary']);
  });

  test('a running balance that breaks names its row, until the user accepts it', async () => {
    const file = lines(
      'Date,Payee,Amount,Balance',
      `${one},A,-5.00,95.00`,
      `${one},B,-5.00,90.00`,
      `${two},C,-7.00,80.00`,
    );
    await expect(read(file)).rejects.toMatchObject({ problem: 'balance', values: { line: 4 } });
    expect((await read(file, 'USD', { ignore_balance: true })).balance).toBe('differs');
    expect((await read(file.replace('-7.00', '-10.00'))).balance).toBe('holds');
  });

  test('a last line that stops short is refused', async () => {
    const whole = `Date,Payee,Amount\n${one},A,-5.00\n${one},B,-6.00\n${two},Cafe,-125.50`;
    expect(await amounts(whole)).toEqual(['-5.00', '-6.00', '-125.50']);
    for (let cut = 1; cut < `${two},Cafe,-125.50`.length; cut++) {
      expect(await problemOf(whole.slice(0, -cut)), whole.slice(0, -cut)).not.toBe('none');
    }
  });
});
