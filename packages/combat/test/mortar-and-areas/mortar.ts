import { arena } from '../arena.ts';

/** An arena with a hero at the origin whose skill, `mortar`, fires shells that do not scatter. */
export function battery({ path, shell, fire, target, caster, stats = [], ...options } = {}) {
  const effect = { type: 'fire', projectile: 'shell', pattern: { type: 'scatter', radius: 0 }, ...fire };
  const scene = arena(
    {
      projectiles: { shell: { path: { type: 'arc_mortar', ...path }, ...shell } },
      skills: { mortar: { target, effects: [effect] } },
      modifiers: { gear: { stats } },
    },
    options,
  );
  const { combat, seen } = scene;
  const gunner = scene.hero(caster);
  combat.addModifier(gunner, 'gear');
  return {
    ...scene,
    gunner,
    /** Casts, and returns the ends of all shells so far once they are down. */
    salvo(aim) {
      combat.cast(gunner, 'mortar', aim);
      while (combat.projectileCount > 0) combat.step();
      return seen('despawn');
    },
  };
}
