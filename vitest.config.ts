import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Tests assert no timings, so the timeouts only have to catch a hang, even on a busy machine.
  test: { include: ['test/**/*.test.ts'], testTimeout: 120_000, hookTimeout: 120_000 },
});
