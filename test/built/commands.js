import { readFileSync } from 'node:fs';

/** The files that a Markdown page shows: each `jsonc` block that starts with its path in a comment. */
export function filesIn(page) {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```jsonc\n(\/\/ (\S+)\n.*?)^```$/gms);
  return Array.from(blocks, ([, text, name]) => ({ name, text }));
}

/** The page's `console` blocks that run the command, with all that each must print. */
export function commandsIn(page) {
  const blocks = readFileSync(page, 'utf8').matchAll(/^```console\n\$ npx fusillade ([^\n]*)\n(.*?)^```$/gms);
  return Array.from(blocks, ([, line, output]) => ({
    line,
    args: Array.from(line.matchAll(/"([^"]*)"|\S+/g), ([word, quoted]) => quoted ?? word),
    output,
  }));
}
