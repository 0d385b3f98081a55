/** The answers to each question that a file can leave open. Each has a message under `choices`. */
export const CHOICES = {
  date_order: ['dmy', 'mdy', 'ymd'],
  decimal_mark: ['point', 'comma'],
  positive: ['in', 'out'],
  currency: ['IRR', 'IRT'],
  encoding: ['utf-8', 'windows-1256', 'windows-1252', 'windows-1250'],
} as const;
export type Choice = keyof typeof CHOICES;
