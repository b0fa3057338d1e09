// Writes docs/content-reference.md from the declarations that check content. With --check it only compares.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadDeclarations } from './reference/declarations.js';
import { renderReference } from './reference/render.js';

const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
const page = new URL('../docs/content-reference.md', import.meta.url);
const markdown = renderReference(await loadDeclarations());

if (!values.check) writeFileSync(page, markdown);
else if (readFileSync(page, 'utf8') !== markdown) {
  console.error('docs/content-reference.md is stale. Run `npx pnpm@10 docs:reference`.');
  process.exitCode = 1;
}
