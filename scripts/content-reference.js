// Writes the content reference and the JSON Schemas from the declarations that check content.
// With --check it only compares.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { loadDeclarations } from './reference/declarations.js';
import { renderReference } from './reference/render.js';
import { renderSchemas } from './reference/schemas.js';

const { values } = parseArgs({ options: { check: { type: 'boolean' } } });
const declarations = await loadDeclarations();
const generated = {
  'docs/content-reference.md': renderReference(declarations),
  ...renderSchemas(declarations),
};

for (const [name, text] of Object.entries(generated)) {
  const file = new URL(`../${name}`, import.meta.url);
  if (!values.check) writeFileSync(file, text);
  else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
    console.error(`${name} is stale. Run \`npx pnpm@10 docs:reference\`.`);
    process.exitCode = 1;
  }
}
