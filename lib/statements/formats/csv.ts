import Papa from 'papaparse';
import { MAX_CELLS, MAX_LINES } from '../limits';
import type { Grid } from '../statement';
import { looksLikeTransaction } from '../table/cell-kinds';
import { Unreadable } from '../unreadable';

const DELIMITERS = ['\t', ';', ',', '|', '؛', '،'];
const SAMPLE_LENGTH = 32_000;

/** Papa Parse guesses from the first lines, which in a statement are titles. This goes by the transactions. */
function chooseDelimiter(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const scores = DELIMITERS.filter((delimiter) => sample.includes(delimiter)).map((delimiter) => {
    const rows = Papa.parse<string[]>(hugQuotes(sample, delimiter), { delimiter, newline: '\n', preview: 150 }).data;
    const split = rows.filter((row) => row.length > 1).length;
    return { delimiter, score: rows.filter(looksLikeTransaction).length * 1000 + split };
  });
  return scores.sort((one, other) => other.score - one.score)[0]?.delimiter ?? ',';
}

/** A quote only opens a field when it comes first, so `a, "b"` and Excel's `="b"` lose what precedes theirs. */
function hugQuotes(text: string, delimiter: string): string {
  if (!/[ =]"/.test(text)) return text;
  return text.replace(new RegExp(`(^|[${delimiter}]) *=?("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
}

export function readCsv(raw: string): Grid {
  const text = raw.replace(/\r\r?\n|\r/g, '\n');
  const delimiter = chooseDelimiter(text);
  const rows: string[][] = [];
  let cells = 0;
  Papa.parse<string[]>(hugQuotes(text, delimiter), {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before the first step, which is too late to refuse it.
    fastMode: false,
    step: ({ data, errors }) => {
      rows.push(data);
      cells += data.length;
      if (rows.length > MAX_LINES) throw new Unreadable('tooManyRows');
      if (cells > MAX_CELLS) throw new Unreadable('tooManyCells');
      // A stray quote inside one field is harmless. One that swallows the next lines is not.
      const swallows = errors.length > 0 && data.some((cell) => cell.includes('\n'));
      if (swallows || errors.some(({ code }) => code === 'MissingQuotes')) {
        throw new Unreadable('openQuote', { line: rows.length });
      }
    },
  });
  return { name: '', rows, text: { endsInLineBreak: text.endsWith('\n') } };
}
