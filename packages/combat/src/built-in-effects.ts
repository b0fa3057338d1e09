import { builtInEffects as kinds } from '@fusillade/skills';

type ByType = { readonly [Kind in (typeof kinds)[number] as Kind['type']]: Kind };

/** The built-in effects by `type`. Spread one, or its `fields`, into `defineEffect` to start from it. */
export const builtInEffects = Object.freeze(
  Object.fromEntries(kinds.map((kind) => [kind.type, kind])),
) as ByType;
