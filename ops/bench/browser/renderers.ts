import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { type BuildOptions, build } from 'esbuild';
import { mainThreadTime, type ThreadTime } from './main-thread';

/** A module whose `Reply` component takes `text` and `streaming`, and the folder that its imports resolve from. */
export interface Renderer {
  folder: string;
  source: string;
  /** The stylesheet that it ships with. */
  css: string;
}

export const DAFTAR: Renderer = {
  folder: process.cwd(),
  source: `import { Markdown } from './app/(app)/assistant/_thread/markdown';
    export const Reply = ({ text, streaming }) => <Markdown text={text} unfinished={streaming} around="rtl" />;`,
  css: `@import './app/_ui/base.css'; @import './app/(app)/assistant/_thread/markdown.css';`,
};

/** Streamdown is styled by Tailwind's classes, set up as its README says. */
const TAILWIND = `@import 'tailwindcss' source(none);
  @import 'streamdown/styles.css';
  @source './node_modules/streamdown/dist/*.js';
  @theme inline {
    --color-background: #fff; --color-foreground: #111; --color-sidebar: #fafafa; --color-border: #ddd;
    --color-muted: #eee; --color-muted-foreground: #666; --color-primary: #066;
  }`;

export function streamdownIn(folder: string): Renderer {
  const source = `import { Streamdown } from 'streamdown';
    export const Reply = ({ text, streaming }) => <Streamdown isAnimating={streaming}>{text}</Streamdown>;`;
  const css = execFileSync('node_modules/.bin/tailwindcss', ['--input', '-'], {
    cwd: folder,
    input: TAILWIND,
    stdio: 'pipe',
  });
  return { folder, source, css: String(css) };
}

/** One update to a frame, with the end kept in view. It gives the slowest, from the new text to the end of its layout. */
const PLAYER = `import { flushSync } from 'react-dom';
  import { createRoot } from 'react-dom/client';
  const root = createRoot(document.querySelector('main'));
  window.play = async (chunks) => {
    let [text, slowest] = ['', 0];
    const update = (chunk) => {
      text += chunk ?? '';
      const start = performance.now();
      flushSync(() => root.render(<Reply text={text} streaming={chunk !== null} />));
      scrollTo(0, document.body.offsetHeight);
      slowest = Math.max(slowest, performance.now() - start);
    };
    for (const chunk of [...chunks, null]) await new Promise((done) => requestAnimationFrame(() => done(update(chunk))));
    await new Promise(requestAnimationFrame);
    return slowest;
  };`;

/** What the page gives every renderer: the app's font, at the app's size. */
const PAGE_CSS = `@import './app/_ui/fonts.css'; @import './app/_ui/tokens.css';`;
const BODY_CSS = 'body { margin: 0; font: 400 var(--text-md) / 1.6 var(--font) }';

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

export type Play = (chunks: string[]) => Promise<ThreadTime & { slowest: number }>;

/** Each play has a new page, with the renderer's own styles, and follows one short reply that is not counted. */
export async function player(browser: Browser, renderer: Renderer): Promise<Play> {
  const script = await bundle({ ...renderer, source: `${renderer.source}\n${PLAYER}` }, {});
  const stdin = { contents: PAGE_CSS + renderer.css + BODY_CSS, resolveDir: DAFTAR.folder, loader: 'css' } as const;
  const styles = await bundle(renderer, { stdin, loader: { '.woff2': 'dataurl' } });
  return async (chunks) => {
    const page = await browser.newPage({ viewport: { width: 800, height: 800 } });
    await page.setContent(`<!doctype html><html dir="rtl"><style>${styles}</style><main></main>`);
    await page.addScriptTag({ content: script });
    await page.evaluate(`play(['مرحبا **hello**']).then(() => document.fonts.ready).then(() => {})`);
    let slowest = 0;
    const time = await mainThreadTime(page, async () => {
      slowest = await page.evaluate(`play(${JSON.stringify(chunks)})`);
    });
    await page.close();
    return { ...time, slowest };
  };
}
