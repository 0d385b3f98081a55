const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (char) => ENTITIES[char] ?? char);
}

/** Markdown text may hold entities. */
export function textHtml(text: string): string {
  return text.replace(/&(?!#?\w+;)|[<>"]/g, (char) => ENTITIES[char] ?? char);
}
