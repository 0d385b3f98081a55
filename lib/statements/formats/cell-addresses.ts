const ROW_OR_CELL = /<(?:\w+:)?(row|c)(?=[\s/>])([^<>]*)>/g;
const UNADDRESSED_CELL = /<(?:\w+:)?c(?=[\s/>])(?![^<>]*\sr\s*=)/;

/** A is 1, and AA is 27. */
export function columnNumber(letters: string): number {
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0);
}

function columnLetters(column: number): string {
  if (column < 1 || !Number.isFinite(column)) return '';
  return columnLetters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

/** The format lets a cell leave out its address and follow the one before. The library needs every address. */
export function withAddresses(xml: string): string {
  if (!UNADDRESSED_CELL.test(xml)) return xml;
  let row = 0;
  let column = 0;
  return xml.replace(ROW_OR_CELL, (tag, name: string, attributes: string) => {
    const [address, letters = '', number] = /\sr\s*=\s*["']([A-Z]*)(\d*)/.exec(attributes) ?? [];
    if (name === 'row') [row, column] = [address ? Number(number) : row + 1, 0];
    else column = address ? columnNumber(letters) : column + 1;
    return address ? tag : tag.replace(/^<[\w:]+/, `$& r="${columnLetters(column)}${row}"`);
  });
}
