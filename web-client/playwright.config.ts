import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

/**
 * TINFIELD_CHROMIUM, or one on PATH, or else the one that Playwright installs for itself. The
 * headless shell draws no window round each page, and so takes a third less time.
 */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.TINFIELD_CHROMIUM ?? candidates.find((path) => existsSync(path));
}

export default defineConfig({
  testDir: 'tests',
  forbidOnly: true,
  // Each test has a server of its own.
  fullyParallel: true,
  workers: Math.min(4, availableParallelism()),
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-GB',
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        '--disable-gpu',
        '--no-proxy-server',
        '--host-resolver-rules=MAP tinfield.test 127.0.0.1',
      ],
    },
  },
});
