import { MEGABYTE } from '@/lib/http/body';

export const MAX_FILE_BYTES = 25 * MEGABYTE;
export const MAX_UNPACKED_BYTES = 250 * MEGABYTE;
export const MAX_BACKUP_BYTES = 250 * MEGABYTE;
export const MAX_ROWS = 200_000;

/** Leaves room for the blank and continued lines of a statement with `MAX_ROWS` transactions. */
export const MAX_LINES = 3 * MAX_ROWS;
export const MAX_CELLS = 10_000_000;
export const MAX_COLUMNS = 250;

/** How many rows of a kind an answer lists, and how many offers a preview makes. */
export const MAX_LISTED = 200;
export const MAX_OFFERS = 1000;

/** The rows of one Excel sheet. */
export const MAX_SHEET_ROWS = 1_048_576;
