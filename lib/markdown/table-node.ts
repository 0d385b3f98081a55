import { batches } from '@/lib/lists/batches';
import { type Direction, directionOf } from './direction';
import { GROUP_SIZE } from './groups';
import { inlineHtml } from './inline-html';
import type { Branch, Leaf } from './nodes';
import { piecesOf } from './pieces';
import { cellsOf } from './table-source';

function alignmentOf(delimiter: string): string {
  if (!delimiter.endsWith(':')) return '';
  return delimiter.startsWith(':') ? ' class="md-center"' : ' class="md-end"';
}

export function tableNode(source: string, around: Direction, isCut: boolean): Branch {
  const [header = '', delimiter = '', ...rows] = source.trimEnd().split('\n');
  const direction = directionOf(header, around);
  const columns = cellsOf(header).length;
  const alignments = cellsOf(delimiter).map(alignmentOf);
  // Equal shares keep the columns still as rows arrive; a column grows only for a word that does not fit.
  const width = ` width="${Math.floor(100 / columns)}%"`;

  const cutLine = isCut && !source.endsWith('\n') ? (rows.at(-1) ?? header) : undefined;

  const rowLeaf = (line: string, isHeader: boolean): Leaf => {
    const cutColumn = line === cutLine && !line.endsWith('|') ? Math.min(cellsOf(line).length, columns) - 1 : -1;
    const cellHtml = (text: string, column: number): string => {
      const tag = isHeader && text ? 'th' : 'td';
      const own = directionOf(text, direction);
      const attributes =
        (isHeader ? width : '') + (alignments[column] ?? '') + (own === direction ? '' : ` dir="${own}"`);
      const content = piecesOf(text).map((piece) => inlineHtml(piece, column === cutColumn && 'cut'));
      return `<${tag}${attributes}>${content.join('')}</${tag}>`;
    };
    return {
      key: `tr ${direction} ${columns} ${cutColumn} ${delimiter}\n${line}`,
      draw: () => `<tr>${cellsOf(line, columns).map(cellHtml).join('')}</tr>`,
    };
  };

  const sections: Branch[] = [
    { tag: 'thead', attributes: '', children: [rowLeaf(header, true)] },
    ...Array.from(batches(rows, GROUP_SIZE), (batch) => ({
      tag: 'tbody',
      attributes: '',
      children: batch.map((row) => rowLeaf(row, false)),
    })),
  ];
  return {
    tag: 'div',
    attributes: ` class="md-scroll" dir="${direction}" tabindex="0"`,
    children: [{ tag: 'table', attributes: ` dir="${direction}"`, children: sections }],
  };
}
