import type { Tokens } from 'marked';

/** A header and a delimiter row. Models miscount the delimiter's cells and type other dashes, so neither matters. */
const HEAD = /^ {0,3}[^\s][^\n]*\n(?=[^\n]*\|)(?=[^\n]*[-–—])(?! {0,3}- ) {0,3}[|:–—-][ \t|:–—-]*(?=\n|$)/;
/** Unlike the standard, a line with no pipe is never a row: models put their next sentence straight under a table. */
const ROWS = /(?:\n(?! {0,3}(?:[-*+] |#{1,6} |>|```))[^\n|]*\|[^\n]*)*\n*/y;
const LITERAL_OR_PIPE = /\\.|(?<=^|[\s|*(])`[^`\s][^`]{0,80}(?<![\s|])`|\|/g;

/** Finds only where a table ends. Its rows are split when they are drawn, so a long table is not read again at each row. */
export function findTable(source: string): Tokens.Table | undefined {
  const head = HEAD.exec(source)?.[0];
  if (!head?.slice(0, head.indexOf('\n')).includes('|')) return undefined;
  ROWS.lastIndex = head.length;
  return { type: 'table', raw: head + (ROWS.exec(source)?.[0] ?? ''), header: [], align: [], rows: [] };
}

/** A pipe that is escaped or in code is text. Cells past `count` join the last one, since one may hold the amount. */
export function cellsOf(line: string, count?: number): string[] {
  const cells = line
    .trim()
    .replace(LITERAL_OR_PIPE, (match) => (match === '|' ? '\n' : match))
    .split('\n');
  if (cells[0] === '') cells.shift();
  if (cells.at(-1) === '') cells.pop();
  const length = count ?? Math.max(cells.length, 1);
  const overflow = cells.splice(length - 1).filter((cell) => cell.trim());
  const textOf = (index: number): string => (index === length - 1 ? overflow.join('|') : (cells[index] ?? ''));
  return Array.from({ length }, (_cell, index) => textOf(index).trim().replaceAll('\\|', '|'));
}
