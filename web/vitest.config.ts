import { defineConfig } from 'vitest/config';

export default defineConfig({
  // The files named `*.spec.ts` are Playwright's.
  test: { include: ['src/**/*.test.ts', 'tests/*.test.ts'] },
});
