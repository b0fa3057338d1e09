import { readFileSync } from 'node:fs';
import { loadDeclarations } from '../reference/declarations.js';

const TABLE = /content[\\/]descriptions\.ts$/;

/**
 * Only `contentSchema` reads the descriptions of the built-in fields and kinds. This moves them to a table
 * that it alone imports, and leaves empty texts in their place, so that a game does not ship them.
 */
export async function moveDescriptions() {
  const texts = (await loadDeclarations()).described().map(({ about }) => about);
  const withoutTexts = (source) =>
    texts.reduce((code, text) => code.replaceAll(`'${text}'`, "''").replaceAll(`"${text}"`, "''"), source);

  return {
    name: 'move-descriptions',
    setup(bundler) {
      bundler.onLoad({ filter: TABLE }, () => ({
        contents: `export const DESCRIPTIONS = ${JSON.stringify(texts)};`,
      }));
      bundler.onLoad(
        { filter: /packages[\\/](crowd|projectiles|skills)[\\/]src[\\/].*\.ts$/ },
        ({ path }) => ({
          contents: withoutTexts(readFileSync(path, 'utf8')),
          loader: 'ts',
        }),
      );
    },
  };
}
