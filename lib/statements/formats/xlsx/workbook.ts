import { posix } from 'node:path';
import { MAX_CELLS } from '../../limits';
import { Unreadable } from '../../unreadable';
import type { Archive } from './archive';
import { cellText, walkPart, walkValues } from './walk-part';

export const WORKBOOK_PATH = 'xl/workbook.xml';

/** All that is needed to read a workbook's sheets. */
export interface Workbook {
  /** Each sheet's name by its path, in the order of their tabs. */
  sheets: Map<string, string>;
  strings: string[];
  /** The styles that show a number as a date or a time. */
  dateStyles: Set<number>;
  from1904: boolean;
}

/** The ranges of the built-in number formats for dates and times, the East Asian and Thai ones included. */
const DATE_FORMATS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;

function isDateFormat(id: number, code: string | undefined): boolean {
  if (code === undefined) return DATE_FORMATS.some(([first, last]) => id >= first && id <= last);
  // Text, colours, locales and fractions of a second say nothing of the number's kind.
  const bare = code.slice(0, 255).replace(/"[^"]*"|\\.|\[[^\]]*\]|s[.,]0+/gi, ' ');
  return !/[0#?]/.test(bare) && /yy|\b[dmh]+\b/i.test(bare);
}

async function readDateStyles(archive: Archive, path: string): Promise<Set<number>> {
  const codes = new Map<number, string | undefined>();
  const styles = new Set<number>();
  let style: number | undefined;
  await walkPart(archive, path, {
    open(name, { numFmtId, formatCode }) {
      const id = Number(numFmtId);
      if (name === 'numFmt') codes.set(id, formatCode);
      if (name === 'cellXfs') style = 0;
      if (name !== 'xf' || style === undefined) return;
      if (isDateFormat(id, codes.get(id))) styles.add(style);
      style++;
    },
    close(name) {
      if (name === 'cellXfs') style = undefined;
    },
  });
  return styles;
}

async function readStrings(archive: Archive, path: string): Promise<string[]> {
  const strings: string[] = [];
  await walkValues(archive, path, 'si', {
    value(text) {
      if (strings.push(cellText(text)) > MAX_CELLS) throw new Unreadable('tooManyCells');
    },
  });
  return strings;
}

export async function readWorkbook(archive: Archive): Promise<Workbook> {
  const paths = { styles: 'xl/styles.xml', sharedStrings: 'xl/sharedStrings.xml' };
  const sheetPaths = new Map<string | undefined, string>();
  await walkPart(archive, 'xl/_rels/workbook.xml.rels', {
    open(_, { Id, Type = '', Target = '' }) {
      const [kind, path] = [posix.basename(Type), posix.resolve('/xl', Target).slice(1)];
      if (kind === 'worksheet') sheetPaths.set(Id, path);
      if (kind === 'styles' || kind === 'sharedStrings') paths[kind] = path;
    },
  });

  const sheets = new Map<string, string>();
  let from1904 = false;
  await walkPart(archive, WORKBOOK_PATH, {
    open(name, attributes) {
      if (name === 'workbookPr') from1904 ||= attributes.date1904 === '1' || attributes.date1904 === 'true';
      const relation = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1];
      const path = name === 'sheet' && sheetPaths.get(relation);
      if (path) sheets.set(path, attributes.name ?? '');
    },
  });
  const { styles, sharedStrings } = paths;
  return {
    sheets,
    from1904,
    strings: archive.entries.has(sharedStrings) ? await readStrings(archive, sharedStrings) : [],
    dateStyles: archive.entries.has(styles) ? await readDateStyles(archive, styles) : new Set(),
  };
}
