import type { Page } from '@playwright/test';

/** The processor time that the page's main thread spends during `work`: script, style, layout and paint, in ms. */
export async function mainThreadTime(page: Page, work: () => Promise<unknown>): Promise<number> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? Number.NaN);
  };
  const before = await spent();
  await work();
  return (await spent()) - before;
}
