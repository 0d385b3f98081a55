/** True while more text may follow. `cut` is text that broke off: its marks are mended too, but no word waits for more. */
export type Unfinished = boolean | 'cut';
