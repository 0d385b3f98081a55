import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { csvFile } from '@/tests/support/statement-files';
import { decodeText } from './decode-text';

const statement = (texts: string[], rows: number): string =>
  csvFile(Array.from({ length: rows }, (_, at) => ({ date: '2025-03-14', amount: '-5.00', text: texts[at % 4] })));

describe.each([
  ['windows-1256', ['شراء نقاط بيع', 'صيدلية النخيل', 'تحويل راتب', 'قهوة']],
  ['windows-1256', ['خريد از فروشگاه', 'پرداخت قبض', 'کارمزد', 'چاي']],
  ['windows-1252', ['Café de la Gare', 'Virement reçu', 'Échéance', 'Frais 5 €']],
  ['windows-1252', ['Bäckerei Müller', 'Überweisung', 'Straßenbahn', 'Gebühr']],
  ['windows-1254', ['Market alışverişi', 'Maaş ödemesi', 'Doğalgaz', 'Fırın']],
  ['windows-1252', ['Tesco £5', 'McDonald’s', 'Fee – March', 'Peña Tacos']],
  ['windows-1252', ['Crème brûlée', 'São Paulo', 'Nómina', 'Dépôt']],
  ['windows-1251', ['Перевод с карты', 'Зарплата', 'Аптека', 'Кафе']],
  ['shift_jis', ['コンビニで支払い', '給与振込', '電気料金', '家賃']],
])('%s: %s', (codePage, texts) => {
  test.each([1, 4, 300])('%i rows come back as they were written', (rows) => {
    const text = statement(texts, rows);
    for (const encoding of [codePage, 'utf8']) expect(decodeText(iconv.encode(text, encoding))).toBe(text);
    for (const encoding of ['utf8', 'utf16-le', 'utf16-be']) {
      expect(decodeText(iconv.encode(text, encoding, { addBOM: true }))).toBe(text);
    }
  });
});

test('Arabic words of four letters are not taken for Chinese', () => {
  const text = 'Date,Description,Amount\n2025-03-14,رسوم,-5.00\n2025-03-14,وقود,-5.00\n';
  expect(decodeText(iconv.encode(text, 'windows-1256'))).toBe(text);
});

test('UTF-8 is found from one letter at the end of a long file', () => {
  const text = `${statement(['A', 'B', 'C', 'D'], 20_000)}2025-03-15,Café,-1.00\n`;
  expect(decodeText(Buffer.from(text)).slice(-12)).toBe(',Café,-1.00\n');
});

test.each(['utf16-le', 'utf16-be'])('%s with no byte order mark is refused, not garbled', (encoding) => {
  expect(() => decodeText(iconv.encode(statement(['A', 'é', 'نان', 'D'], 4), encoding))).toThrow();
});

test('a chosen encoding reads what the detector cannot tell', () => {
  const text = statement(['Płatność kartą', 'Przelew przychodzący', 'Żabka', 'Opłata'], 4);
  expect(decodeText(iconv.encode(text, 'windows-1250'), 'windows-1250')).toBe(text);
});
