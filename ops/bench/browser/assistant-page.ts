import { randomUUID } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { Browser, Page } from '@playwright/test';
import { create, LIST } from '@/tests/support/chat-page';
import { type HttpUser, signUp } from '@/tests/support/http-user';
import { signInPage } from '@/tests/support/page-user';
import { type Provider, startProvider } from '@/tests/support/provider/server';
import type { Bench } from '../runner/bench';
import { median } from '../runner/measure';
import { mainThreadTime } from './main-thread';
import { inChunks, sampleReply } from './sample-reply';

async function firstLoadKilobytes(page: Page, url: string): Promise<number> {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => response.request().resourceType() === 'script' && scripts.push(response.body()));
  await page.goto(`${url}/assistant`, { waitUntil: 'networkidle' });
  return (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0) / 1000;
}

/** Each turn has a receipt, a list and a formatted reply. */
async function longChat(bench: Bench, user: HttpUser, provider: Provider, messages: number): Promise<string> {
  const conversationId = randomUUID();
  const steps = [{ calls: [create('Tea'), LIST] }, { text: [sampleReply(bench.random, 800, 4)] }];
  const { message } = await provider.script(steps, { repeat: true });
  for (let sent = 0; sent < messages; sent += 2) {
    await (await user.fetch('/assistant/stream', { json: { message, conversationId } })).text();
  }
  return conversationId;
}

/** Waits in the page, since a locator's own polling would cost more in a longer chat. */
function fieldBecomes(page: Page, disabled: boolean): Promise<unknown> {
  const has = (wanted: boolean): boolean => document.getElementsByTagName('textarea')[0]?.disabled === wanted;
  return page.waitForFunction(has, disabled, { polling: 200 });
}

async function streamingTime(page: Page, address: string, message: string): Promise<number> {
  await page.goto(address, { waitUntil: 'networkidle' });
  const earlier = page.getByRole('button', { name: 'Show earlier messages' });
  while (await earlier.isVisible()) {
    const shown = await page.locator('article').count();
    await earlier.click();
    await page.locator('article').nth(shown).waitFor();
  }
  // The browser looks for what is under the pointer at each frame, so it rests in the same place in both chats.
  await page.locator('textarea').click();
  await page.locator('textarea').fill(message);
  const { total } = await mainThreadTime(page, async () => {
    await page.keyboard.press('Enter');
    await fieldBecomes(page, true);
    await fieldBecomes(page, false);
  });
  return total;
}

export async function benchAssistantPage(bench: Bench, browser: Browser): Promise<void> {
  const provider = await startProvider();
  bench.defer(() => provider.stop());
  const { url } = await bench.startApp({ ...provider.settings, CHAT_RATE_LIMIT: '1000' });
  const user = await signUp(url);
  const page = await browser.newPage({ serviceWorkers: 'block' });
  await signInPage(page, url, user);
  const firstLoad = await firstLoadKilobytes(page, url);
  bench.report({ work: 'first-load JS of /assistant, gzipped', value: firstLoad, unit: 'KB', target: { under: 215 } });
  page.removeAllListeners('response');

  const chat = await longChat(bench, user, provider, 200);
  const text = inChunks(sampleReply(bench.random, 4000, 10), 200);
  const { message } = await provider.script([{ text, deltaMs: 20 }], { repeat: true });
  const ratios: number[] = [];
  for (let run = 0; run < (bench.quick ? 1 : 5); run += 1) {
    const empty = await streamingTime(page, `${url}/assistant`, message);
    ratios.push((await streamingTime(page, `${url}/assistant?chat=${chat}`, message)) / empty);
  }
  const work = 'main-thread time for one reply, under 200 shown messages against an empty chat';
  bench.report({ work, value: median(ratios), unit: '×', target: { under: 1.25 } });
}
