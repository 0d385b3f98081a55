import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Direction } from '@/lib/markdown/direction';
import { markdownView, type ShowMarkdown } from '@/lib/markdown/markdown-view';
import type { Unfinished } from '@/lib/markdown/unfinished';
import './markdown.css';

interface MarkdownProps {
  text: string;
  unfinished?: Unfinished;
  /** The direction of blocks that have none of their own. It is read once. */
  around: Direction;
}

/** React owns the element, and the view owns what is inside it. */
export function Markdown({ text, unfinished = false, around }: MarkdownProps): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const show = useRef<ShowMarkdown>(undefined);
  useLayoutEffect(() => {
    if (root.current) show.current ??= markdownView(root.current, around);
    show.current?.(text, unfinished);
  }, [text, unfinished, around]);
  return <div ref={root} className={unfinished === true ? 'md-body md-growing' : 'md-body'} />;
}
