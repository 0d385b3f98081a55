const TAG = /<(\/?)think(?:ing)?(?::[^<>\s]{0,64})?>/;
const UNFINISHED_TAG = /<\/?(?:t(?:h(?:i(?:n(?:k(?:i(?:ng?)?)?(?::[^<>\s]{0,64})?)?)?)?)?)?$/;

/** Parts streamed content into what the user may see and the reasoning that some servers put between think tags. */
export class ThinkTags {
  /** Visible text that has not been taken yet. */
  private text = '';
  private undecided = '';
  private thinking = false;
  reasoning = '';

  add(content: string): void {
    let rest = this.undecided + content;
    for (let tag = TAG.exec(rest); tag; tag = TAG.exec(rest)) {
      const closes = tag[1] === '/';
      if (closes && !this.thinking) {
        // Some chat templates write the opening tag themselves, so what came before was reasoning.
        this.reasoning += this.take();
        this.thinking = true;
      }
      this.keep(rest.slice(0, tag.index));
      this.thinking = !closes;
      rest = rest.slice(tag.index + tag[0].length);
    }
    const cut = UNFINISHED_TAG.exec(rest)?.index ?? rest.length;
    this.keep(rest.slice(0, cut));
    this.undecided = rest.slice(cut);
  }

  /** At the end of the stream, what looked like the start of a tag was text after all. */
  end(): void {
    this.keep(this.undecided);
    this.undecided = '';
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return text;
  }

  private keep(piece: string): void {
    if (this.thinking) this.reasoning += piece;
    else this.text += piece;
  }
}
