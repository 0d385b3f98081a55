const ESCAPE_OR_CODE = /\\.|(?<!`)(`+)(?!`)(?:.*?(?<!`)\1(?!`)|(.*$))/g;
/** `[label`, `[label]` or `[label](half an address`, or the same for an image. A label may hold an image or brackets. */
const HALF_LINK =
  /!?\[((?:[^[\]]|\[[^[\]]{0,200}\](?:\([^\s()]*\))?(?!\([^\s()]*\))){0,200})(?:\](?:\((?:[^\s()]|\([^\s()]*\)?)*(?: +(?:"[^"]*"?)?)?)?)?$/;
/** What the next characters will explain: a mark, an escape, an entity, the start of an image, an address or a card number. */
const UNDECIDED = /[*_~\\\s\u200b\u200c]/;
const LOOSE = /[~\\\s\u200b\u200c]/;
const HALF_WORD = /(?:(?<!\*)\*{1,3}\p{Nd}{1,4}[.,٫٬]?|&#?\w{0,8}|(?<![^\s*_~(])!|<(?:h|ht|htt|https?(?::\/?)?)?)$/u;
const OPEN_ADDRESS = /<(?=https?:\/\/[^\s<>]*$)/;

function dropWhile(text: string, pattern: RegExp): string {
  let end = text.length;
  while (end > 0 && pattern.test(text.charAt(end - 1))) end -= 1;
  return text.slice(0, end);
}

const dropUndecided = (text: string): string => dropWhile(text.replace(HALF_WORD, ''), UNDECIDED);

/** Stars stay, since they may close a mark that would otherwise be read as data. */
const dropLooseEnd = (text: string): string => dropWhile(text, LOOSE);

/** Twice, for an image inside a link. */
const withLabelOnly = (text: string): string => text.replace(HALF_LINK, '$1').replace(HALF_LINK, '$1');

/** Closes open code, shows half a link as its label, and holds back trailing marks. */
export function mendLastLine(text: string, isCut: boolean): string {
  const dropEnd = isCut ? dropLooseEnd : dropUndecided;
  const lineStart = text.lastIndexOf('\n') + 1;
  const line = text.slice(lineStart);
  let literalEnd = 0;
  for (const { 0: match, 1: ticks, 2: openCode, index } of line.matchAll(ESCAPE_OR_CODE)) {
    if (openCode === undefined) {
      literalEnd = index + match.length;
      continue;
    }
    const before = withLabelOnly(text.slice(0, lineStart + index));
    const code = openCode.replace(/(?<!`)`+$/, '');
    return code.trim() ? before + ticks + code + ticks : dropEnd(before);
  }
  const settled = literalEnd > 0 ? lineStart + literalEnd : 0;
  const link = HALF_LINK.exec(line);
  const closesLiteral = link !== null && link.index < literalEnd && !link[1]?.includes('`');
  if (link && !closesLiteral) return dropEnd(text.slice(0, lineStart) + withLabelOnly(line));
  return text.slice(0, settled) + dropEnd(text.slice(settled).replace(OPEN_ADDRESS, ''));
}
