/** Replaces what Postgres cannot keep in text or JSON: NUL and halves of surrogate pairs. */
export function toStorable(text: string): string {
  return text.replaceAll('\0', '').replace(/\p{Surrogate}/gu, '\ufffd');
}
