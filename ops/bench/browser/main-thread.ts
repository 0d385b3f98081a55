import type { Page } from '@playwright/test';

/** Processor time in ms. `total` adds the browser's own style, layout and paint to `script`. */
export interface ThreadTime {
  total: number;
  script: number;
}

export async function mainThreadTime(page: Page, work: () => Promise<unknown>): Promise<ThreadTime> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async (): Promise<ThreadTime> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    const read = (wanted: string): number => 1000 * (metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN);
    return { total: read('TaskDuration'), script: read('ScriptDuration') };
  };
  const before = await spent();
  await work();
  const after = await spent();
  await devtools.detach();
  return { total: after.total - before.total, script: after.script - before.script };
}
