const TAG = /<(\/?)think(?:ing)?(?::[^<>\s]{0,64})?>/;
const UNFINISHED_TAG = /<\/?(?:t(?:h(?:i(?:n(?:k(?:i(?:ng?)?)?(?::[^<>\s]{0,64})?)?)?)?)?)?$/;

/** How models begin to think, and hardly ever to answer. A wrong guess only delays the text. */
const THOUGHT_OPENERS = ['the user', 'okay, the user', "okay, let's see", 'we need to', 'thinking process'];

/** What earlier answers have shown of a server. */
export interface ThinkingHabit {
  /** Its chat template writes the opening tag into the prompt, so answers start in mid-thought. */
  startsInThought: boolean;
}

/** Parts streamed content into what the user may see and the reasoning that some servers put between think tags. */
export class ThinkTags {
  /** Text outside the tags that has not been taken yet. */
  private text = '';
  private undecided = '';
  private thinking = false;
  private hasTag = false;
  private isShowing = false;
  private midLine = false;
  /** An opening tag in mid-line may be quoted from a row. It was, if it is never closed. */
  private quoted?: { tag: string; at: number };
  reasoning = '';

  constructor(private readonly habit: ThinkingHabit) {}

  add(content: string): void {
    let rest = this.undecided + content;
    for (let tag = TAG.exec(rest); tag; tag = TAG.exec(rest)) {
      const closes = tag[1] === '/';
      if (!this.isMarked()) this.habit.startsInThought = closes;
      this.keep(rest.slice(0, tag.index));
      if (closes && !this.thinking) this.reasoning += this.drain();
      if (closes) this.quoted = undefined;
      else if (this.thinking) this.keep(tag[0]);
      else if (this.midLine) this.quoted = { tag: tag[0], at: this.reasoning.length };
      this.hasTag = true;
      this.thinking = !closes;
      rest = rest.slice(tag.index + tag[0].length);
    }
    const cut = UNFINISHED_TAG.exec(rest)?.index ?? rest.length;
    this.keep(rest.slice(0, cut));
    this.undecided = rest.slice(cut);
  }

  /** What looked like the start of a tag was text after all. So was what waited for a tag, if the answer is whole. */
  end(isWhole: boolean): void {
    this.keep(this.undecided);
    this.undecided = '';
    if (isWhole && this.quoted) {
      this.text += this.quoted.tag + this.reasoning.slice(this.quoted.at);
      this.reasoning = this.reasoning.slice(0, this.quoted.at);
    }
    if (!isWhole || this.isMarked() || !this.text.trim()) return;
    this.habit.startsInThought = false;
    this.isShowing = true;
  }

  /** Nothing while a closing tag may yet show that the text so far is reasoning, since it could not be taken back. */
  take(): string {
    this.isShowing ||= this.isMarked() || !this.mayBeThought();
    return this.isShowing ? this.drain() : '';
  }

  /** A tag, or a field of its own, has shown where this answer's reasoning is. */
  private isMarked(): boolean {
    return this.hasTag || this.reasoning !== '';
  }

  private mayBeThought(): boolean {
    if (this.habit.startsInThought) return true;
    const start = this.text.slice(0, 40).trimStart().toLowerCase();
    return THOUGHT_OPENERS.some((opener) => opener.startsWith(start) || start.startsWith(opener));
  }

  private drain(): string {
    const { text } = this;
    this.text = '';
    return text;
  }

  private keep(piece: string): void {
    if (this.thinking) {
      this.reasoning += piece;
      return;
    }
    this.text += piece;
    const line = piece.slice(piece.lastIndexOf('\n') + 1);
    this.midLine = line.trim() !== '' || (this.midLine && line === piece);
  }
}
