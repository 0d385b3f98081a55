import { localName, type MarkupVisitor, markupParser } from '../markup-parser';
import type { Archive } from './archive';

/** Walks one XML part of a workbook as it is unpacked. Elements are named without their prefix. */
export async function walkPart(archive: Archive, path: string, visitor: Partial<MarkupVisitor>): Promise<void> {
  const parser = markupParser(
    { xmlMode: true },
    {
      open: (name, attributes) => visitor.open?.(localName(name), attributes),
      text: (text) => visitor.text?.(text),
      close: (name, implied) => visitor.close?.(localName(name), implied),
    },
  );
  const decoder = new TextDecoder();
  for await (const chunk of archive.read(path)) parser.write(decoder.decode(chunk, { stream: true }));
  parser.end();
}

/** Like `walkPart`, and gives each `holder` element's value or text, without formulas and phonetic guides. */
export function walkValues(
  archive: Archive,
  path: string,
  holder: string,
  visitor: Pick<Partial<MarkupVisitor>, 'open'> & { value(text: string): void },
): Promise<void> {
  let [value, inValue, phonetic] = ['', false, false];
  return walkPart(archive, path, {
    open(name, attributes) {
      if (name === holder) value = '';
      phonetic ||= name === 'rPh';
      inValue = !phonetic && (name === 'v' || name === 't');
      visitor.open?.(name, attributes);
    },
    text(text) {
      if (inValue) value += text;
    },
    close(name) {
      inValue = false;
      phonetic &&= name !== 'rPh';
      if (name === holder) visitor.value(value);
    },
  });
}

/** The format writes a character that XML forbids as _xHHHH_. The result is a copy: a slice would keep all its XML alive. */
export function cellText(written: string): string {
  return Buffer.from(written)
    .toString()
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}
