import { arena } from '../arena.ts';
import { bolt, column, damage, fire, skill } from './data.ts';

export const per = (reading, factor = 1, fields = {}) => ({ per: { [reading]: factor }, ...fields });

/** A hero who has `stab`, for 10, and `gun`, and a foe 100 away with 100 health. */
export function duel({ skills, projectiles, ...data } = {}, options = {}) {
  const scene = arena(
    {
      stats: ['luck'],
      ...data,
      projectiles: { bolt: bolt(), ...projectiles },
      skills: { stab: skill(damage(10)), gun: skill(fire('bolt')), ...skills },
    },
    options,
  );
  const { combat, seen } = scene;
  const [hero, foe] = [scene.hero({ health: 100 }), scene.enemy(100, 0, { health: 100 })];
  return {
    ...scene,
    hero,
    foe,
    give: (name, fields) => combat.addModifier(hero, name, fields),
    cast: (name = 'stab', target = foe) => combat.cast(hero, name, { target }),
    health: (actor = foe) => combat.getActor(actor).health,
    held: (actor = foe) => combat.getModifiers(actor).map(({ name, stacks }) => [name, stacks]),
    dealt(seconds = 0.01) {
      scene.run(seconds);
      return column(seen('damage'), 'amount');
    },
  };
}
