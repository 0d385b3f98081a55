import { Lexer, type Token, type TokensList } from 'marked';
import { withEasternLists } from './eastern-lists';
import { marked } from './marked';

/** Each level of quotes or lists reads its text again, so past this depth the rest is one paragraph. */
const MAX_DEPTH = 8;
const LETTER = /[a-zء-ي]/i;
/** No rule but a paragraph's can match this, which is what most items and growing ends are. */
const ONE_PLAIN_LINE = /^[a-zء-يپچژکگ].*$/i;

class BlockLexer extends Lexer {
  #depth = 0;

  override blockTokens(source: string, tokens?: Token[], clipped?: boolean): Token[];
  override blockTokens(source: string, tokens?: TokensList, clipped?: boolean): TokensList;
  override blockTokens(source: string, tokens: Token[] = [], clipped = false): Token[] {
    if (this.#depth > MAX_DEPTH || (tokens.length === 0 && ONE_PLAIN_LINE.test(source))) {
      tokens.push({ type: 'paragraph', raw: source, text: source, tokens: this.inline(source) });
      return tokens;
    }
    this.#depth += 1;
    super.blockTokens(source, tokens, clipped);
    this.#depth -= 1;
    return tokens;
  }
}

/** Blocks only. What is inside each is read later, and only if it has changed. */
export function lexBlocks(source: string): Token[] {
  return new BlockLexer(marked.defaults).blockTokens(source).flatMap(withEasternLists);
}

/**
 * How many leading tokens no later text can change, and their length in the source.
 * A block is settled once a blank line and the start of another block follow it: a whole line, or as far as a letter.
 */
export function settledBlocks(tokens: Token[], source: string): { count: number; length: number } {
  const lastLineStart = source.lastIndexOf('\n') + 1;
  const settled = { count: 0, length: 0 };
  let offset = 0;
  for (const [index, token] of tokens.entries()) {
    const hasBegun = offset < lastLineStart || LETTER.test(token.raw);
    if (!hasBegun || !source.startsWith(token.raw, offset)) break;
    if (token.type !== 'space' && source.endsWith('\n\n', offset))
      Object.assign(settled, { count: index, length: offset });
    offset += token.raw.length;
  }
  return settled;
}
