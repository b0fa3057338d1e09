import { defineContent } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { RATES } from '../arena.ts';
import { about, damage, range } from '../flight/range.ts';

const fragment = { path: { type: 'direction', speed: 100 }, onHit: damage(1) };
const shatter = (pattern) => ({ effects: [{ type: 'fire', projectile: 'fragment', count: 6, pattern }] });
const FRAGMENTS = { projectiles: { fragment }, skills: { shatter: shatter({ type: 'ring' }) } };

describe.each(RATES)('at %d Hz', (tickRate) => {
  test.each([0, 4])(
    'a shot of radius %d reaches a wall as it expires: one end, and 6 fragments on its side',
    (radius) => {
      const { combat, shoot, wallAt, run, seen } = range(
        { radius, lifetime: 0.1, onDespawn: [{ skill: 'shatter' }] },
        { content: FRAGMENTS, tickRate },
      );
      wallAt(60 + radius);
      shoot('shot');
      run(0.5);
      expect(seen('despawn').filter(({ name }) => name === 'shot')).toHaveLength(1);
      const fragments = seen('spawn').slice(1);
      expect(fragments).toHaveLength(6);
      const flying = fragments.flatMap(({ projectile }) => combat.getProjectile(projectile) ?? []);
      expect(flying).toMatchObject([40, 20, 40].map((x) => about({ x })));
    },
  );

  test('the skill is cast at the final position and moment', () => {
    const { shoot, run, seen } = range(
      { lifetime: 0.105, onDespawn: [{ skill: 'shatter' }] },
      { content: FRAGMENTS, tickRate },
    );
    shoot('shot', { y: 5, z: 9 });
    run(0.2);
    const end = about({ tick: Math.ceil(0.105 * tickRate), time: 0.105, x: 63, y: 5, z: 9 });
    expect(seen('cast')).toMatchObject([{ ...end, skill: 'shatter' }]);
    expect(seen('spawn').slice(1)).toMatchObject(Array(6).fill(end));
  });

  test('8 pellets of 10 reach an enemy of 25 health together: one kill, and 5 fly on', () => {
    const { combat, shoot, enemy, run, seen } = range({ onHit: damage(10) }, { tickRate });
    enemy(50, 0, { radius: 5, health: 25 });
    for (let i = 0; i < 8; i++) shoot('shot');
    run(0.5);
    expect(seen('kill')).toHaveLength(1);
    expect(combat.projectileCount).toBe(5);
  });
});

test("children count their parent's last victim as hit, and no earlier one", () => {
  const { shoot, enemy, run, victims } = range(
    { pierce: 2, onDespawn: [{ skill: 'shatter' }] },
    { content: FRAGMENTS },
  );
  const [earlier, last] = [enemy(20, 0, { radius: 2 }), enemy(100, 0, { radius: 40 })];
  shoot('shot');
  run(2);
  expect(victims()).toEqual([earlier, last, earlier]);
});

describe.each([
  [undefined, ['spent', 'expired', 'wall', 'landed', 'collected']],
  [
    ['wall', 'landed'],
    ['wall', 'landed'],
  ],
  [['removed'], ['removed']],
])('when: %j', (when, setsOff) => {
  test.each([
    ['spent', {}, ({ enemy }) => enemy(50)],
    ['expired', { lifetime: 1 }],
    ['wall', {}, ({ wallAt }) => wallAt(50)],
    ['landed', { path: { type: 'arc_mortar' } }],
    ['collected', { path: { type: 'boomerang', speed: 100, range: 10 } }],
    ['removed', {}, ({ combat }, shot) => combat.despawn(shot)],
  ])('%s', (reason, fields, arrange) => {
    const scene = range(
      { ...fields, onDespawn: [{ skill: 'mark', when }] },
      { content: { skills: { mark: { effects: [] } } } },
    );
    const shot = scene.shoot('shot');
    arrange?.(scene, shot);
    scene.run(1);
    expect(scene.seen('despawn')).toMatchObject([{ reason }]);
    expect(scene.seen('cast')).toHaveLength(setsOff.includes(reason) ? 1 : 0);
  });
});

describe('as an ordinary cast', () => {
  function bombard(modifier) {
    const content = {
      skills: {
        gun: { tags: ['fire'], effects: [{ type: 'fire', projectile: 'shot' }] },
        blast: { cooldown: 60, effects: [{ type: 'aoe_finish', radius: 20, effects: damage([10, 20, 30]) }] },
        echo: { effects: damage(1) },
      },
      modifiers: { gear: modifier },
    };
    const scene = range({ onDespawn: [{ skill: 'blast' }] }, { content });
    const caster = scene.hero();
    scene.combat.addModifier(caster, 'gear');
    scene.enemy(100, 10, { team: 'player' });
    return { ...scene, caster, target: scene.enemy(100) };
  }

  test("it has the first cast's team, level, tags and stats, though the caster is gone", () => {
    const stats = [
      { stat: 'damage', multiply: 2, tags: ['fire'] },
      { stat: 'damage', multiply: 7, tags: ['ice'] },
    ];
    const { combat, caster, target, run, seen } = bombard({ stats });
    combat.cast(caster, 'gun', { level: 3 });
    combat.removeActor(caster);
    run(1);
    expect(seen('damage')).toMatchObject([{ target, amount: 60, cause: ['gun', 'shot', 'blast'] }]);
  });

  test('it can proc, and has no cooldown', () => {
    const { combat, caster, run, seen } = bombard({ triggers: [{ on: 'hit', skill: 'echo' }] });
    combat.cast(caster, 'gun');
    combat.cast(caster, 'gun');
    run(1);
    expect(seen('damage').map(({ amount }) => amount)).toEqual([10, 1, 10, 1]);
  });
});

describe('cycles', () => {
  const split = { effects: [{ type: 'fire', projectile: 'shot', count: 2 }] };
  const endingIn = (skill) => ({ ...fragment, onDespawn: [{ skill }] });

  test.each([
    ['itself', { projectiles: { shot: endingIn('split') }, skills: { split } }],
    [
      'another that fires it',
      {
        projectiles: { shot: endingIn('shatter'), fragment: endingIn('split') },
        skills: { split, shatter: shatter() },
      },
    ],
  ])('a projectile whose end fires %s is refused, with the cure', (_, content) => {
    expect(() => defineContent(content)).toThrow(/cycle.*maxGenerations/);
  });

  test('maxGenerations ends one', () => {
    const onDespawn = [{ skill: 'split', maxGenerations: 3 }];
    const { combat, shoot, run, seen } = range(
      { lifetime: 0.1, onDespawn },
      { content: { skills: { split } } },
    );
    shoot('shot');
    run(1);
    expect(seen('spawn')).toHaveLength(1 + 2 + 4 + 8);
    expect(combat.projectileCount).toBe(0);
  });

  test('a loop through a trigger is not one, and ends by itself', () => {
    const content = { skills: { split }, modifiers: { echo: { triggers: [{ on: 'hit', skill: 'split' }] } } };
    const { combat, hero, shoot, enemy, run, seen } = range({ onHit: damage(1) }, { content });
    const owner = hero();
    combat.addModifier(owner, 'echo');
    enemy(50, 0, { radius: 20 });
    shoot('shot', { owner });
    run(1);
    expect(seen('hit')).toHaveLength(3);
  });
});
