import { defineMove as move } from '@fusillade/crowd';
import { definePath as path } from '@fusillade/projectiles';
import { definePattern as pattern } from '@fusillade/skills';
import { Arguments } from './arguments.ts';
import { guardPath } from './own-kinds/guarded-path.ts';
import { guardPattern } from './own-kinds/guarded-pattern.ts';

/** Defines a path. Pass it to `defineContent` in `kinds`, and use its `type` in any projectile. */
export const definePath: typeof path = (spec) => checked('definePath', spec, guardPath(path(spec)));

/** Defines a pattern. Pass it to `defineContent` in `kinds`, and use its `type` in any `fire`. */
export const definePattern: typeof pattern = (spec) =>
  checked('definePattern', spec, guardPattern(pattern(spec)));

/** Defines a move. Pass it to `defineContent` in `kinds`, and use its `type` in any actor or modifier. */
export const defineMove: typeof move = (spec) => checked('defineMove', spec, move(spec));

/** What a kind has besides its spec. They pass, so that a spec can be spread from a kind. */
const DERIVED_KEYS = ['family', 'guard', 'isThrown', 'nests'];

/** A kind has every key that its spec could have, so any other is a mistake. */
export function checked<Kind extends object>(call: string, spec: object, kind: Kind): Kind {
  const keys = Object.keys(kind).filter((key) => !DERIVED_KEYS.includes(key));
  new Arguments(call, keys, DERIVED_KEYS).options(spec);
  return kind;
}
