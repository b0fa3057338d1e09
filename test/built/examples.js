import { readFileSync } from 'node:fs';
import { basename } from 'node:path';

/**
 * The programs in a Markdown page. A `ts` block that starts with an import begins one, and any other
 * continues the last. Its `// →` comments, in order, are the lines that it must print.
 */
export function examplesIn(page) {
  const markdown = readFileSync(page, 'utf8');
  const programs = [];
  for (const { 1: block, index } of markdown.matchAll(/^ *```(?:ts|typescript)\n(.*?)^ *```$/gms)) {
    if (block.startsWith('import ') || programs.length === 0) {
      const line = markdown.slice(0, index).split('\n').length;
      programs.push({ name: `${basename(page, '.md')}-line-${line}`, source: block });
    } else programs.at(-1).source += block;
  }
  return programs.map(({ name, source }) => ({
    name,
    source,
    output: Array.from(source.matchAll(/\/\/ → (.*\n)/g), ([, line]) => line).join(''),
  }));
}
