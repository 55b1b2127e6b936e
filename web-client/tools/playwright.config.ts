/** The benchmark and the manual's pictures borrow the tests' browser and server. */
import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig(tests, {
  testDir: '.',
  testMatch: '*.run.ts',
  outputDir: '../test-results',
  workers: 1,
  timeout: 600_000,
});
