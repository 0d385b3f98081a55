import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { type BuildOptions, build } from 'esbuild';
import { mainThreadTime } from './main-thread';

/** A module whose `Reply` component takes `text` and `streaming`, and the folder that its imports resolve from. */
export interface Renderer {
  folder: string;
  source: string;
}

export const DAFTAR: Renderer = {
  folder: process.cwd(),
  source: `import { Markdown } from './app/(app)/assistant/_thread/markdown';
    export const Reply = ({ text, streaming }) => <Markdown text={text} unfinished={streaming} around="rtl" />;`,
};

export function streamdownIn(folder: string): Renderer {
  const source = `import { Streamdown } from 'streamdown';
    export const Reply = ({ text, streaming }) => <Streamdown className="md-body" isAnimating={streaming}>{text}</Streamdown>;`;
  return { folder, source };
}

/** One update to a frame. It gives the slowest, from the new text to the end of its layout. */
const PLAYER = `import { flushSync } from 'react-dom';
  import { createRoot } from 'react-dom/client';
  const root = createRoot(document.querySelector('main'));
  const frame = () => new Promise(requestAnimationFrame);
  window.play = async (chunks) => {
    let [text, slowest] = ['', 0];
    for (const chunk of [...chunks, null]) {
      text += chunk ?? '';
      const start = performance.now();
      flushSync(() => root.render(<Reply text={text} streaming={chunk !== null} />));
      document.body.offsetHeight;
      slowest = Math.max(slowest, performance.now() - start);
      await frame();
    }
    await frame();
    return slowest;
  };`;

const STYLES = ['app/_ui/tokens.css', 'app/_ui/base.css', 'app/(app)/assistant/_thread/markdown.css'];

async function bundle({ folder, source }: Renderer, options: BuildOptions): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: source, resolveDir: folder, loader: 'jsx' },
    bundle: true,
    minify: true,
    jsx: 'automatic',
    loader: { '.css': 'empty' },
    ...options,
    write: false,
  });
  return outputFiles?.[0]?.text ?? '';
}

/** Without React, and without what the renderer loads only when it needs it. */
export async function gzippedKilobytes(renderer: Renderer): Promise<number> {
  const lazyApart: BuildOptions['plugins'] = [
    {
      name: 'lazy-apart',
      setup: ({ onResolve }) =>
        onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : null)),
    },
  ];
  const script = await bundle(renderer, { format: 'esm', external: ['react', 'react-dom'], plugins: lazyApart });
  return gzipSync(script).length / 1000;
}

export type Play = (chunks: string[]) => Promise<{ total: number; slowest: number }>;

/** Each play has a new page, with the same styles for every renderer, and follows one short reply that is not counted. */
export async function player(browser: Browser, renderer: Renderer): Promise<Play> {
  const script = await bundle({ ...renderer, source: `${renderer.source}\n${PLAYER}` }, {});
  const styles = await Promise.all(STYLES.map((path) => readFile(path, 'utf8')));
  return async (chunks) => {
    const page = await browser.newPage({ viewport: { width: 800, height: 800 } });
    await page.setContent(`<!doctype html><html dir="rtl"><style>${styles.join('')}</style><main></main>`);
    await page.addScriptTag({ content: script });
    await page.evaluate(`play(['مرحبا **hello**'])`);
    let slowest = 0;
    const total = await mainThreadTime(page, async () => {
      slowest = await page.evaluate(`play(${JSON.stringify(chunks)})`);
    });
    await page.close();
    return { total, slowest };
  };
}
