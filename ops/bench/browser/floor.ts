import { DAFTAR, type Renderer } from './renderers';

/** What the frames cost by themselves: one short line changes, and none of the reply is shown. */
export const BARE_FRAMES: Renderer = { ...DAFTAR, source: 'export const Reply = ({ text }) => <p>{text.length}</p>;' };

/**
 * What no renderer can avoid: the browser's own work on the same elements. They are made before the clock starts,
 * and each update only attaches its share of them: text as it would arrive, and table rows whole.
 */
export function floorOf(reply: string): Renderer {
  const source = `import { useLayoutEffect } from 'react';
    import { markdownView } from './lib/markdown/markdown-view';
    const reply = ${JSON.stringify(reply)};
    const steps = [];
    const takeApart = (parent) => {
      for (const node of [...parent.childNodes]) {
        node.remove();
        const text = node.nodeValue ?? '';
        steps.push({ parent, node, text, size: node.localName === 'tr' ? node.textContent.length : text.length });
        if (text) node.data = '';
        else if (node.localName !== 'tr') takeApart(node);
      }
    };
    const body = Object.assign(document.createElement('div'), { className: 'md-body' });
    markdownView(body, 'rtl')(reply, false);
    const total = body.textContent.length;
    takeApart(body);
    let [next, shown] = [0, 0];
    const reveal = (length) => {
      for (let step = steps[next]; step && shown < length; step = steps[++next]) {
        if (!step.node.parentNode) step.parent.append(step.node);
        if (step.text) step.node.appendData(step.text.slice(step.node.length, length - shown));
        if (step.node.length < step.size) return;
        shown += step.size;
      }
    };
    const hold = (element) => element?.append(body);
    export function Reply({ text, streaming }) {
      useLayoutEffect(() => {
        body.classList.toggle('md-growing', streaming);
        if (reply.startsWith(text)) reveal(Math.ceil((total * text.length) / reply.length));
      });
      return <div ref={hold} />;
    }`;
  return { ...DAFTAR, source };
}
