import { Lexer, Parser } from 'marked';
import { pairMarks } from './emphasis';
import { textHtml } from './escape-html';
import { keepFiguresInOrder } from './figures';
import { marked } from './marked';
import type { Unfinished } from './unfinished';
import { mendLastLine } from './unfinished-inline';

/** Text with none of these holds no inline Markdown, which is true of most cells and items. */
const MAY_FORMAT = /[*_~`[<\\\n@]|:\/\/|www\./i;

function formattedHtml(text: string, unfinished: Unfinished): string {
  const tokens = Lexer.lexInline(text, marked.defaults);
  pairMarks(tokens, unfinished);
  return Parser.parseInline(tokens, marked.defaults);
}

/** The HTML for one piece of a paragraph, heading or cell, not yet sanitised. */
export function inlineHtml(piece: string, unfinished: Unfinished): string {
  const text = unfinished ? mendLastLine(piece, unfinished === 'cut') : piece;
  return keepFiguresInOrder(MAY_FORMAT.test(text) ? formattedHtml(text, unfinished) : textHtml(text));
}
