import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';

const RE_EXPORT = /^export \{([^}]*)\} from "([^"]+)";$/gm;

/** What a module passes on from others, types aside, and whether that is all that it does. */
export function readReExports(file) {
  const { code } = transformSync(readFileSync(file, 'utf8'), { loader: 'ts' });
  const statements = [...code.matchAll(RE_EXPORT)].map(([text, names, from]) => ({
    text,
    names: names.match(/\w+/g) ?? [],
    from,
  }));
  return { statements, isWhole: code.replace(RE_EXPORT, '').trim() === '' };
}

/**
 * esbuild splits code by which files an entry reaches, and through a package's index.ts it reaches them all.
 * This gives each importer an index of its own, with only the lines whose names it mentions.
 */
export const narrowImports = {
  name: 'narrow-imports',
  setup(bundler) {
    const indexes = new Map();
    bundler.onResolve({ filter: /^@fusillade\// }, ({ path, importer, namespace }) => {
      const resolveDir = fileURLToPath(new URL(`../../packages/${path.split('/')[1]}/src`, import.meta.url));
      if (!indexes.has(path)) indexes.set(path, readReExports(`${resolveDir}/index.ts`));
      const { statements, isWhole } = indexes.get(path);
      if (!isWhole || namespace !== 'file') return undefined;
      const words = new Set(readFileSync(importer, 'utf8').match(/\w+/g));
      const lines = statements.filter(({ names }) => names.some((name) => words.has(name)));
      const contents = lines.map(({ text }) => text).join('\n');
      const used = lines.map((line) => statements.indexOf(line));
      return { path: `${path}/${used}`, namespace: 'index', pluginData: { contents, resolveDir } };
    });
    bundler.onLoad({ filter: /./, namespace: 'index' }, ({ pluginData }) => pluginData);
  },
};
