import { defineConfig } from 'vitest/config';

// These tests use the built package. They take turns, because packing it rebuilds dist/.
export default defineConfig({
  test: {
    include: ['test/built/*.test.js'],
    fileParallelism: false,
    testTimeout: 600_000,
    hookTimeout: 120_000,
  },
});
