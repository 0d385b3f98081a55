const FENCE = /^[\s>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(`{3,}(?!.*`)|~{3,})(.*)$/;
/** So far only what could become a bullet, a number, a rule, a heading, a quote, a task box or a fence. */
const ONLY_MARKERS = /^(?:[\s>#=`~*_+-]|[\d٠-٩۰-۹]{1,9}(?:[.)]|$)|\[[ xX]?\]?)*$/;
const DELIMITER_SO_FAR = /^[\s>|:–—-]*$/;
const NO_WORDS = /^(?:[\s>#=`~*_+|:–—-]|\[[ xX]?\]?)*$/;
const HALF_CHARACTER = /[\ud800-\udbff]$/;
const PIPE = /(?<!\\)\|/g;

function isInFence(lines: string[]): boolean {
  let open = '';
  for (const line of lines) {
    const [, fence, info] = FENCE.exec(line) ?? [];
    if (fence && !open) open = fence;
    else if (fence?.startsWith(open) && !info?.trim()) open = '';
  }
  return open !== '';
}

const countPipes = (line: string): number => line.match(PIPE)?.length ?? 0;
const isDelimiter = (line: string): boolean => DELIMITER_SO_FAR.test(line) && /[-–—]/.test(line) && line.includes('|');

export function hasTable(text: string): boolean {
  return text.split('\n').some(isDelimiter);
}

/** The delimiter row of the table that these lines end in. */
function openTable(lines: string[]): string | undefined {
  const line = lines.findLast((line) => isDelimiter(line) || countPipes(line) === 0);
  return line !== undefined && isDelimiter(line) ? line : undefined;
}

/** What stands before the first pipe is shown already, so it stays. */
function beforePipes(line: string): string {
  const text = line.split(PIPE)[0] ?? '';
  return ONLY_MARKERS.test(text) ? '' : text;
}

/** Holds back the end of a stream until its kind is known, so that no block appears as one thing and turns into another. */
export function holdBackUnfinished(received: string): string {
  const text = received.replace(HALF_CHARACTER, '');
  const lines = text.split('\n');
  const last = lines.pop() ?? '';
  const withLast = (shown: string): string => [...lines, shown].join('\n');
  if (isInFence(lines)) return /^[\s>`~]*$/.test(last) ? lines.join('\n') : text;
  if (FENCE.test(last)) return withLast('');

  const delimiter = openTable(lines);
  if (delimiter !== undefined) {
    const isWholeRow = delimiter.trimEnd().endsWith('|') && countPipes(last) >= countPipes(delimiter);
    return isWholeRow ? text : withLast('');
  }
  if (countPipes(lines.at(-1) ?? '') > 0 && DELIMITER_SO_FAR.test(last))
    return withLast(beforePipes(lines.pop() ?? ''));
  return withLast(beforePipes(last));
}

/** The end of a text that broke off. Only markers go, and a header that never got its delimiter row is given one. */
export function mendCutOff(received: string): string {
  const lines = received.replace(HALF_CHARACTER, '').split('\n');
  const last = lines.pop() ?? '';
  if (isInFence(lines) || FENCE.test(last)) return holdBackUnfinished(received);
  const hasWords = !NO_WORDS.test(last);
  if (hasWords) lines.push(last);
  const isHeader = openTable(lines) === undefined && lines.at(-1)?.startsWith('|');
  if (isHeader) lines.push('|-|');
  return lines.join('\n') + (hasWords ? '' : '\n');
}
