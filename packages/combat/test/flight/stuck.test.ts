import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { ballistic } from '../ballistics/tools.ts';

const CONTENT = {
  projectiles: { arrow: { path: ballistic({ gravity: 100 }), sticks: true, stuckSeconds: 99 } },
  skills: { dig: { effects: [{ type: 'crater', radius: 5, depth: 4 }] } },
};

test.each([
  { edge: { x: 40, y: 20 }, beyond: { x: 300, y: 20 } },
  { edge: { x: 0, y: 20 }, beyond: { x: -300, y: 20 } },
  { edge: { x: 20, y: 40 }, beyond: { x: 20, y: 300 } },
  { edge: { x: 0, y: 0 }, beyond: { x: -300, y: -300 } },
])('a crater at the edge $edge lowers the ground beyond it, and what is there', ({ edge, beyond }) => {
  const { combat, hero, enemy, shoot, run } = arena(CONTENT);
  combat.setTerrain({ heights: new Array(25).fill(0), width: 5, spacing: 10, bedrock: -50 });
  const arrow = shoot('arrow', { ...beyond, z: 1, velocity: { x: 0, y: 0, z: -20 } });
  run(0.2);
  const bystander = enemy(beyond.x, beyond.y);
  combat.cast(hero(edge), 'dig', { at: edge });
  expect(combat.groundHeight(beyond.x, beyond.y)).toBe(-4);
  expect(combat.getActor(bystander).z).toBe(-4);
  combat.removeActor(bystander);
  run(1);
  expect(combat.getProjectile(arrow)).toMatchObject({ state: 'stuck', z: -4 });
});
