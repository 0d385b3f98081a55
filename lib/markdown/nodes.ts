/** One element that is drawn whole. Equal keys mean equal HTML, so `draw` runs only for what changed. */
export interface Leaf {
  key: string;
  draw: () => string;
  /** What `draw` gave, once it has run. */
  html?: string;
}

/** One element whose children are compared one by one. */
export interface Branch {
  tag: string;
  attributes: string;
  children: BlockNode[];
}

export type BlockNode = Leaf | Branch;
