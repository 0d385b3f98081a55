import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { findChromium } from './ops/tasks/chromium.js';

// Next runs one development server to a folder, and compiles each route when it is first asked for.
const dev = Boolean(process.env.TEST_DEV);

export default defineConfig({
  testMatch: '*.spec.ts',
  workers: dev ? 1 : Math.min(4, availableParallelism()),
  timeout: dev ? 300_000 : 120_000,
  expect: { timeout: dev ? 60_000 : 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: await findChromium(), args: ['--disable-gpu'] },
  },
  projects: [
    { name: 'http', testDir: 'tests/http' },
    { name: 'browser', testDir: 'tests/browser' },
    // These two take minutes, so `.ci/run` runs them and `npm test` does not.
    { name: 'proxy', testDir: 'tests/proxy' },
    { name: 'package', testDir: 'tests/package' },
  ],
});
