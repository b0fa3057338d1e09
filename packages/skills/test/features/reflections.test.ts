import { expect, test } from 'vitest';
import { smallWorld } from '../small-world.ts';

test("enemy shots in the sector turn back, and become the caster's", () => {
  const { skills, actor, cast, place, addEnemy } = smallWorld({
    effects: [{ type: 'reflect_shots', radius: 20, degrees: 90 }],
  });
  const enemy = addEnemy(90);
  const shots = [place(10, enemy), place(-10, enemy), place(30, enemy), place(10)];
  cast();
  const { Flight, Projectile } = skills.projectiles.shots;
  const { team } = skills.core.bodies.Body;
  expect(shots.map((shot) => Flight.headingX[shot])).toEqual([-1, 1, 1, 1]);
  expect(shots.map((shot) => Projectile.team[shot] === team[actor])).toEqual([true, false, false, true]);
});
