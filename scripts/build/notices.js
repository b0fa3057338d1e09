import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const NOTICES_FILE = 'THIRD-PARTY-NOTICES.txt';

/** Writes the licence of every library in a bundle. The paths in esbuild's `metafile` start from `root`. */
export function writeNotices(outdir, metafile, root) {
  const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = bundled.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []);
  const notices = [...new Set(folders)].map((folder) => noticeOf(join(root, folder)));
  writeFileSync(join(outdir, NOTICES_FILE), [...new Set(notices)].sort().join(`\n${'-'.repeat(80)}\n\n`));
}

function noticeOf(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), 'utf8') : standardLicence(manifest);
  return `${manifest.name} ${manifest.version} (${manifest.license})\n\n${text.trim()}\n`;
}

/** For a library that names the MIT licence but does not ship it. Our own has the same words. */
function standardLicence({ name, license, author }) {
  if (license !== 'MIT' || typeof author !== 'string')
    throw new Error(`${name} has no licence file to ship.`);
  const ours = readFileSync(new URL('../../LICENSE', import.meta.url), 'utf8');
  return ours.replace(/^Copyright.*$/m, () => `Copyright (c) ${author}`);
}
