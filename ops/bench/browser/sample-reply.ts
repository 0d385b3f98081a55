const WORDS = ['قهوة', 'مطعم', 'هذا', 'الشهر', 'صرفت', 'على', 'خرید', 'هزینه', 'rent', 'groceries', 'you', 'spent'];

/** A reply of about `length` characters in the assistant's usual Markdown, with one table of `rows` rows in its middle. */
export function sampleReply(random: () => number, length: number, rows: number): string {
  const below = (limit: number): number => Math.floor(random() * limit);
  const words = (count: number): string => Array.from({ length: count }, () => WORDS[below(WORDS.length)]).join(' ');
  const amount = (): string => `**${below(900) + 10}.${below(90) + 10} SAR**`;
  const lines = (count: number, line: () => string): string => Array.from({ length: count }, line).join('\n');
  const blocks = [
    () => `${words(20)} ${amount()} ${words(15)} *${words(2)}* ${words(12)}.`,
    () => lines(4, () => `- ${words(5)}: ${amount()}`),
    () => `${words(25)} [${words(2)}](https://example.com/${below(100)}) ${words(10)} \`${words(1)}\`.`,
    () => `### ${words(3)}\n\n${lines(3, () => `1. ${words(8)}`)}`,
    () => `> ${words(18)}`,
  ];
  const row = (): string => `| 2026-07-${below(18) + 10} | ${words(3)} | ${words(1)} | ${amount()} |`;
  const table = `| التاريخ | الوصف | التصنيف | المبلغ |\n|---|---|---|--:|\n${lines(rows, row)}`;
  const prose: string[] = [];
  for (let size = table.length; size < length; size += (prose.at(-1)?.length ?? 0) + 2) {
    prose.push(blocks[prose.length % blocks.length]?.() ?? '');
  }
  return prose.toSpliced(prose.length / 2, 0, table).join('\n\n');
}

export function inChunks(text: string, count: number): string[] {
  const end = (index: number): number => Math.round((text.length * index) / count);
  return Array.from({ length: count }, (_chunk, index) => text.slice(end(index), end(index + 1)));
}
