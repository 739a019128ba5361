import { defineConfig } from '@playwright/test';

export default defineConfig({
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  forbidOnly: Boolean(process.env.CI),
  use: {
    viewport: { width: 1280, height: 720 },
    locale: 'en-US',
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' },
  },
  projects: [
    { name: 'tests', testDir: 'tests', testMatch: '*.spec.ts' },
    { name: 'bench', testDir: 'bench', testMatch: '*.bench.ts', timeout: 600_000 },
  ],
});
