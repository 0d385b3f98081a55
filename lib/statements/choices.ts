/** The answers to what a file can leave open. Each has a message under `statements.page.choices`. */
export const CHOICES = {
  date_order: ['dmy', 'mdy', 'ymd'],
  decimal_mark: ['point', 'comma'],
  positive: ['in', 'out'],
  currency: ['IRR', 'IRT'],
  encoding: ['utf-8', 'windows-1256', 'windows-1252', 'windows-1250'],
} as const;
export type Choice = keyof typeof CHOICES;

export type DateOrder = (typeof CHOICES.date_order)[number];
export type Encoding = (typeof CHOICES.encoding)[number];
