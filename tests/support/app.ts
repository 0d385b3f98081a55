import { test as base } from '@playwright/test';
import { closeDatabase } from '@/db/database';
import type { Settings } from './command';
import { Instance } from './instance';
import { pointAt } from './point-at';
import { type Provider, startProvider } from './provider/server';
import { type ScratchDatabase, scratchDatabase } from './scratch-database';

export { expect } from '@playwright/test';

/** `test.use({ settings: NO_MODEL })` or `launch(NO_MODEL)`: the built-in interpreter answers. */
export const NO_MODEL = { OPENCODE_BASE_URL: '', OPENCODE_API_KEY: '' };

interface WorkerFixtures {
  /** Added to the settings of `app`. Files that use equal ones share an instance. */
  settings: Settings;
  provider: Provider;
  /** The instance behind `baseURL`, shared by this worker's tests. `database()` in a test reaches its database. */
  app: Instance;
}

interface TestFixtures {
  /** Another instance, ended with the test: on a fresh database, or on that of `launch(other.settings)`. */
  launch(settings?: Settings): Promise<Instance>;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  settings: [{}, { scope: 'worker', option: true }],

  provider: [
    async ({ playwright: _ }, use) => {
      const provider = await startProvider();
      await use(provider);
      await provider.stop();
    },
    { scope: 'worker' },
  ],

  app: [
    async ({ provider, settings }, use) => {
      const scratch = await scratchDatabase();
      const app = await Instance.start({ ...provider.settings, ...scratch.settings, ...settings });
      await pointAt(app.settings);
      await use(app);
      await closeDatabase();
      await (process.env.TEST_DEV ? app.stop() : app.kill());
      await scratch.remove();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  async baseURL({ app }, use, testInfo) {
    await pointAt(app.settings);
    const start = app.output().length;
    await use(app.url);
    if (testInfo.status !== testInfo.expectedStatus) {
      await testInfo.attach('server log', { body: app.output().slice(start), contentType: 'text/plain' });
    }
  },

  async launch({ provider }, use) {
    const instances: Instance[] = [];
    const scratches: ScratchDatabase[] = [];
    await use(async (settings = {}) => {
      const scratch = settings.DATA_DIR ? undefined : await scratchDatabase();
      if (scratch) scratches.push(scratch);
      const instance = await Instance.start({ ...provider.settings, ...scratch?.settings, ...settings });
      instances.push(instance);
      return instance;
    });
    await closeDatabase();
    await Promise.all(instances.map((instance) => instance.kill()));
    await Promise.all(scratches.map((scratch) => scratch.remove()));
  },
});
