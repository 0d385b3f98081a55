import fc from 'fast-check';
import { blankSettings } from './blank-settings';

fc.configureGlobal({ seed: Number(process.env.TEST_SEED ?? 1404) });

Object.assign(process.env, blankSettings, {
  AUTH_SECRET: 'a-secret-for-unit-tests-only',
  // No folder can be made here, so a test that forgets `useDatabase()` cannot reach real data.
  DATA_DIR: '/dev/null/call-useDatabase-first',
  LOG_LEVEL: process.env.LOG_LEVEL ?? 'silent',
});
