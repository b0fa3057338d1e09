import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^fusillade$/, replacement: source('packages/combat/src/index.ts') },
      { find: /^fusillade\/arsenal$/, replacement: source('packages/combat/src/arsenal/index.ts') },
    ],
  },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'test/*.test.js'],
    globalSetup: 'scripts/build/kernels.js',
    testTimeout: 60_000,
    isolate: false,
  },
});
