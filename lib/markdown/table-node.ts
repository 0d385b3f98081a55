import type { Tokens } from 'marked';
import { type Direction, directionOf } from './direction';
import { inlineHtml } from './inline-html';
import type { Branch, Leaf } from './nodes';
import { piecesOf } from './pieces';

const ALIGNMENT = { left: '', center: ' class="md-center"', right: ' class="md-end"' };

function rowLeaf(cells: Tokens.TableCell[], direction: Direction): Leaf {
  const cellHtml = ({ text, header, align }: Tokens.TableCell): string => {
    const tag = header && text ? 'th' : 'td';
    // Equal shares keep the columns still as rows arrive; a column grows only for a word that does not fit.
    const width = header ? ` width="${Math.floor(100 / cells.length)}%"` : '';
    const own = directionOf(text, direction);
    const attributes = width + ALIGNMENT[align ?? 'left'] + (own === direction ? '' : ` dir="${own}"`);
    const content = piecesOf(text).map((piece) => inlineHtml(piece, false));
    return `<${tag}${attributes}>${content.join('')}</${tag}>`;
  };
  return {
    key: `tr ${direction} ${cells.map((cell) => `${cell.align} ${cell.text}`).join('\n')}`,
    draw: () => `<tr>${cells.map(cellHtml).join('')}</tr>`,
  };
}

export function tableNode({ header, rows }: Tokens.Table, around: Direction): Branch {
  const direction = directionOf(header.map((cell) => cell.text).join(' '), around);
  const sections: Branch[] = [
    { tag: 'thead', attributes: '', children: [rowLeaf(header, direction)] },
    { tag: 'tbody', attributes: '', children: rows.map((row) => rowLeaf(row, direction)) },
  ];
  return {
    tag: 'div',
    attributes: ` class="md-scroll" dir="${direction}" tabindex="0"`,
    children: [{ tag: 'table', attributes: ` dir="${direction}"`, children: sections }],
  };
}
