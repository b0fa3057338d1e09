import { defineContent } from '../../../src/index.ts';

const content = defineContent({
  projectiles: {
    arrow: { path: { type: 'direction', speed: 600 }, radius: 4 },
    fast: { extends: 'arrow', path: { speed: 900 }, radius: null },
    // @ts-expect-error A misspelt parent.
    a: { extends: 'arow' },
    // @ts-expect-error A parent from another section.
    b: { extends: 'bow' },
    // @ts-expect-error A misspelt override.
    c: { extends: 'arrow', path: { sped: 1 } },
    // @ts-expect-error With no parent, it needs a path.
    d: { radius: 1 },
  },
  skills: {
    bow: { effects: [{ type: 'fire', projectile: 'fast' }] },
    // @ts-expect-error A list is replaced, so its items must be whole.
    e: { extends: 'bow', effects: [{ type: 'fire' }] },
  },
});

export const pathOfChild: string = content.projectiles.fast.path.type;
