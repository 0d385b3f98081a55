import { Lexer, Parser } from 'marked';
import { pairMarks } from './emphasis';
import { marked } from './marked';
import { mendLastLine } from './unfinished-inline';

/** The HTML for one piece of a paragraph, heading or cell, not yet sanitised. */
export function inlineHtml(piece: string, unfinished: boolean): string {
  const tokens = Lexer.lexInline(unfinished ? mendLastLine(piece) : piece, marked.defaults);
  pairMarks(tokens, unfinished);
  return Parser.parseInline(tokens, marked.defaults);
}
