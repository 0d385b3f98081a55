const MAX_PIECE = 4000;

function pieceLength(rest: string): number {
  if (rest.length <= MAX_PIECE) return rest.length;
  const piece = rest.slice(0, MAX_PIECE);
  const gap = ['\n', '. ', ' '].map((gap) => piece.lastIndexOf(gap)).find((index) => index > MAX_PIECE / 2);
  return gap ?? piece.replace(/[\ud800-\udbff]$/, '').length;
}

/**
 * Cuts a long text at a line, a sentence or a word, in places that later text cannot move. Some inline rules look ahead
 * to the end of their text, so this keeps them linear; and of a block that grows, only the last piece is drawn again.
 */
export function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  for (let start = 0; start < text.length; start += pieces.at(-1)?.length ?? 0) {
    pieces.push(text.slice(start, start + pieceLength(text.slice(start))));
  }
  return pieces;
}
