import { Lexer, Parser } from 'marked';
import { pairMarks } from './emphasis';
import { marked } from './marked';
import { mendLastLine } from './unfinished-inline';

/** Some inline rules look ahead to the end of their text, so a longer run is read in pieces to stay linear. */
const MAX_RUN = 4000;

function pieceEnd(text: string, start: number): number {
  if (text.length - start <= MAX_RUN) return text.length;
  const piece = text.slice(start, start + MAX_RUN);
  const breakAt = ['\n', '. ', ' '].map((gap) => piece.lastIndexOf(gap)).find((index) => index > MAX_RUN / 2);
  return start + (breakAt ?? MAX_RUN);
}

/** The HTML inside one paragraph, heading or cell, not yet sanitised. */
export function inlineHtml(text: string, unfinished = false): string {
  let html = '';
  for (let start = 0, end = 0; start < text.length; start = end) {
    end = pieceEnd(text, start);
    const piece = text.slice(start, end);
    const isGrowing = unfinished && end === text.length;
    const tokens = Lexer.lexInline(isGrowing ? mendLastLine(piece) : piece, marked.defaults);
    pairMarks(tokens, isGrowing);
    html += Parser.parseInline(tokens, marked.defaults);
  }
  return html;
}
