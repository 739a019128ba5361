import { defineConfig } from '@playwright/test';

const executablePath = process.env.CHROMIUM ?? '/usr/bin/chromium';

const unwantedFeatures = [
  // Pages of the browser's own, which take it a second to load for each test, and which no test shows.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'PreloadTopChromeWebUI',
  // This list replaces Playwright's, which has these for steady tests that keep off the internet.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];
// Where there is no graphics card, painting without one is quicker than emulating it.
const args = ['--disable-gpu', `--disable-features=${unwantedFeatures.join(',')}`];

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
    launchOptions: { executablePath },
  },
  projects: [
    { name: 'tests', testDir: 'tests', testMatch: '*.spec.ts', use: { launchOptions: { executablePath, args } } },
    { name: 'bench', testDir: 'bench', testMatch: '*.bench.ts', timeout: 600_000 },
    { name: 'gallery', testDir: 'gallery', testMatch: '*.shots.ts', timeout: 600_000 },
  ],
});
