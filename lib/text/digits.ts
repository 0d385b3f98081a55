/** Rewrites Arabic-Indic, Persian and full-width digits as 0 to 9. */
export function toLatinDigits(text: string): string {
  // Each of the three blocks starts at a multiple of 16.
  return text.replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/** Drops the invisible direction marks that right-to-left keyboards and copied text put around numbers. */
export function stripDirectionMarks(text: string): string {
  return text.replace(/[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]/g, '');
}
