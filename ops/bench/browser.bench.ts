import { chromium } from '@playwright/test';
import { findChromium } from '@/ops/tasks/chromium';
import { benchAssistantPage } from './browser/assistant-page';
import { BARE_FRAMES, floorOf } from './browser/floor';
import { DAFTAR, gzippedKilobytes, type Play, player, streamdownIn } from './browser/renderers';
import { inChunks, sampleReply } from './browser/sample-reply';
import type { Bench } from './runner/bench';
import { median } from './runner/measure';
import type { Row } from './runner/row';

const PEER = 'streamdown@2.8.3';
const FLOODS = ['*a ', '**a* ', '[', '[a](', '`a``', '> ', '- ', '<a ', '|', 'a\n', '- a\n', '<div>\n'];

const peer = (value?: number): Row['peer'] => (value === undefined ? undefined : { name: PEER, value });

/** The renderers take turns, so that a noisy moment costs them alike. */
async function race(bench: Bench, plays: Play[], chunks: string[], runs: number): Promise<Awaited<ReturnType<Play>>[]> {
  const results = plays.map((): Awaited<ReturnType<Play>>[] => []);
  for (let run = 0; run < (bench.quick ? 1 : runs); run += 1) {
    for (const [index, play] of plays.entries()) results[index]?.push(await play(chunks));
  }
  return results.map((times) => ({
    total: median(times.map(({ total }) => total)),
    script: median(times.map(({ script }) => script)),
    slowest: median(times.map(({ slowest }) => slowest)),
  }));
}

async function worstGrowth(play: Play): Promise<number> {
  const growths: number[] = [];
  for (const unit of FLOODS) {
    const time = async (length: number): Promise<number> =>
      (await play([`${unit.repeat(length / unit.length)}x`])).script;
    growths.push((await time(100_000)) / (await time(10_000)));
  }
  return Math.max(...growths);
}

export default async function browserBench(bench: Bench): Promise<void> {
  const browser = await chromium.launch({ executablePath: await findChromium() });
  bench.defer(() => browser.close());
  const peers = bench.installPeers(PEER, 'react@19.3.1', 'react-dom@19.3.1', '@tailwindcss/cli@4.3.5');
  const streamdown = peers ? streamdownIn(peers) : undefined;
  const ours = await player(browser, DAFTAR);
  const bare = await player(browser, BARE_FRAMES);
  const theirs = streamdown ? [await player(browser, streamdown)] : [];

  for (const { work, length, rows, updates, runs, timesBetter } of [
    { work: 'streamed markdown, 4 KB in 100 updates', length: 4000, rows: 10, updates: 100, runs: 11, timesBetter: 2 },
    {
      work: 'streamed markdown, 40 KB with a 100-row table in 400 updates',
      length: 40_000,
      rows: 100,
      updates: 400,
      runs: 5,
      timesBetter: 4,
    },
  ]) {
    const reply = sampleReply(bench.random, length, rows);
    const plays = [ours, await player(browser, floorOf(reply)), bare, ...theirs];
    const [own, floor, frames, other] = await race(bench, plays, inChunks(reply, updates), runs);
    if (!own || !floor || !frames) continue;
    bench.report({
      work: `${work}: main thread`,
      value: own.total,
      unit: 'ms',
      target: { timesBetter },
      peer: peer(other?.total),
    });
    bench.report({
      work: `${work}: floor, the same elements with no parsing`,
      value: floor.total,
      unit: 'ms',
      peer: peer(other?.total),
    });
    bench.report({
      work: `${work}: the frames alone, with no reply shown`,
      value: frames.total,
      unit: 'ms',
      peer: peer(other?.total),
    });
    bench.report({ work: `${work}: script alone`, value: own.script, unit: 'ms', peer: peer(other?.script) });
    bench.report({
      work: `${work}: slowest update`,
      value: own.slowest,
      unit: 'ms',
      target: { under: 16 },
      peer: peer(other?.slowest),
    });
  }
  bench.report({
    work: 'markdown renderer, gzipped',
    value: await gzippedKilobytes(DAFTAR),
    unit: 'KB',
    target: { timesBetter: 4 },
    peer: peer(streamdown && (await gzippedKilobytes(streamdown))),
  });
  const growth = await worstGrowth(ours);
  bench.report({
    work: 'hostile markdown at 10× the length, worst growth in script time',
    value: growth,
    unit: '×',
    target: { under: 15 },
  });
  await benchAssistantPage(bench, browser);
}
