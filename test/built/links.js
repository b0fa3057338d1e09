import { readFileSync } from 'node:fs';

/** The files that a Markdown page links to, as it writes them. */
export function linksIn(file) {
  const markdown = readFileSync(file, 'utf8');
  return Array.from(markdown.matchAll(/\]\((?!https?:)([^)#]+)[^)]*\)/g), ([, target]) => target);
}
