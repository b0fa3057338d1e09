import type { Content } from 'fusillade';
import * as v from 'valibot';

const positive = v.pipe(v.number(), v.gtValue(0));
const Ballistics = v.object({ speed: positive, gravity: positive, drag: v.optional(v.number(), 0) });
export type Ballistics = v.InferOutput<typeof Ballistics>;

/** For aiming, so that it follows edits. Undefined once an edit has made the projectile fly some other way. */
export function ballisticsOf(content: Content, projectile: string): Ballistics | undefined {
  const { success, output } = v.safeParse(Ballistics, content.projectiles[projectile]?.path);
  return success ? output : undefined;
}
