import { Parser, type ParserOptions } from 'htmlparser2';
import { Unreadable } from '../unreadable';

export interface MarkupVisitor {
  open(name: string, attributes: Record<string, string>): void;
  text(text: string): void;
  /** `implied` when the file itself has no closing tag there. */
  close(name: string, implied: boolean): void;
}

/** The parser's work for each tag grows with the number that are open. */
const MAX_DEPTH = 500;

export function markupParser(options: ParserOptions, visitor: MarkupVisitor): Parser {
  let depth = 0;
  return new Parser(
    {
      onopentag(name, attributes) {
        if (++depth > MAX_DEPTH) throw new Unreadable('damaged');
        visitor.open(name, attributes);
      },
      ontext: visitor.text,
      onclosetag(name, implied) {
        depth--;
        visitor.close(name, implied);
      },
    },
    options,
  );
}

/** An XML element's name without its prefix. */
export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}
