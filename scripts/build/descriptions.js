import { readFileSync } from 'node:fs';
import { loadDeclarations } from '../reference/declarations.js';

const TABLE = /content[\\/]descriptions\.ts$/;

/** Every `about` anywhere in some declarations. */
function descriptionsIn(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([name, item]) =>
    name === 'about' && typeof item === 'string' ? item : descriptionsIn(item),
  );
}

/**
 * Only `contentSchema` reads the descriptions of the built-in fields and kinds. This moves them to a table
 * that it alone imports, and leaves keys in their place, so that a game does not ship them.
 */
export async function moveDescriptions() {
  const { kinds, sections, commonEffectFields } = await loadDeclarations();
  const texts = new Set(descriptionsIn([kinds, sections, commonEffectFields]));
  const table = [...texts].map((text, i) => [`\0${i}`, text]);

  function withKeys(source) {
    return table.reduce((code, [key, text]) => {
      const literal = JSON.stringify(key);
      return code.replaceAll(`'${text}'`, literal).replaceAll(`"${text}"`, literal);
    }, source);
  }

  return {
    name: 'move-descriptions',
    setup(bundler) {
      bundler.onLoad({ filter: TABLE }, () => ({
        contents: `export const DESCRIPTIONS = ${JSON.stringify(Object.fromEntries(table))};`,
      }));
      bundler.onLoad(
        { filter: /packages[\\/](crowd|projectiles|skills)[\\/]src[\\/].*\.ts$/ },
        ({ path }) => ({
          contents: withKeys(readFileSync(path, 'utf8')),
          loader: 'ts',
        }),
      );
    },
  };
}
