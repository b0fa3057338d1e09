import { describe, expect, it } from 'vitest';
import { addBat, addHero, expectAt, fightOf, listen, run } from './tools.ts';

const calling = (fields) => ({ effects: [{ type: 'summon', actor: 'turret', ...fields }] });
const CONTENT = {
  projectiles: { slug: { path: { type: 'direction', speed: 100 }, damage: 10 } },
  skills: {
    gun: { cooldown: 1, target: {}, effects: [{ type: 'damage', amount: 10 }] },
    sling: { effects: [{ type: 'fire', projectile: 'slug' }] },
    heir: calling({ inherit: true }),
    plain: calling({}),
    three: calling({ max: 3 }),
    brief: calling({ duration: 0.51 }),
    pack: calling({ count: 12 }),
  },
  modifiers: {
    might: { stats: [{ stat: 'damage', multiply: 2 }] },
    haste: { stats: [{ stat: 'castRate', multiply: 2 }] },
    barbs: { shots: { onHit: [{ type: 'damage', amount: 3 }] } },
  },
  actors: { turret: { radius: 12, health: [50, 80], skills: ['gun'] } },
};

function start(options) {
  const combat = fightOf(CONTENT, options);
  const hero = addHero(combat);
  const turrets = () => combat.actors().filter(({ type }) => type === 'turret');
  const summon = (skill, caster = hero, x = 100, more = {}) => {
    combat.cast(caster, skill, { at: { x, y: 0 }, ...more });
    return turrets().at(-1)?.actor;
  };
  return { combat, hero, turrets, summon, damage: listen(combat, 'damage') };
}
const addDummy = (combat) => combat.addActor({ x: 300, y: 0, radius: 10, team: 'enemy' });

describe('a summon', () => {
  it("is of its caster's team and level, where an area would go off, and is announced", () => {
    const { combat, hero, summon } = start();
    const added = listen(combat, 'actorAdded');
    const turret = summon('plain', hero, 100, { level: 2 });
    combat.step();
    expect(combat.getActor(turret)).toMatchObject({
      x: 100,
      y: 0,
      team: 'player',
      health: 80,
      summoner: hero,
    });
    expect(added).toMatchObject([{ actor: turret, type: 'turret', x: 100, summoner: hero }]);
  });

  it.each([
    ['heir', [10, 20]],
    ['plain', [10, 10]],
  ])('made by %s deals %o as its summoner gains ×2 damage, all to its credit', (skill, amounts) => {
    const { combat, hero, summon, damage } = start();
    addDummy(combat);
    const source = summon(skill);
    run(combat, 0.5);
    combat.addModifier(hero, 'might');
    run(combat, 1);
    expect(damage).toMatchObject(amounts.map((amount) => ({ amount, source, credit: hero })));
    expect(combat.getStat(source, 'damage', 10)).toBe(amounts[1]);
  });

  it('inherits cast rate and shot changes down its line, until its summoner leaves', () => {
    const { combat, hero, summon, damage } = start();
    addDummy(combat);
    const child = summon('heir');
    const grandchild = summon('heir', child, 200);
    combat.unequip(child, 'gun');
    for (const name of ['haste', 'barbs']) combat.addModifier(hero, name);
    run(combat, 1.2);
    expect(damage.map(({ time }) => time)).toEqual([0, 0.5, 1]);

    combat.unequip(grandchild, 'gun');
    const shoot = () => {
      damage.length = 0;
      combat.cast(grandchild, 'sling', { direction: { x: 1, y: 0 } });
      run(combat, 1.5);
      return damage.map(({ amount, credit }) => [amount, credit]);
    };
    expect(shoot()).toEqual([
      [10, hero],
      [3, hero],
    ]);
    combat.removeActor(hero);
    expect(shoot()).toEqual([[10, hero]]);
  });

  it('leaves the credit on a shot that outlives it, and any other source has its own', () => {
    const { combat, hero, summon, damage } = start();
    const kills = listen(combat, 'kill');
    const turret = summon('brief');
    combat.unequip(turret, 'gun');
    const dummy = combat.addActor({ x: 300, y: 0, radius: 10, team: 'enemy', health: 11 });
    combat.damage(dummy, 1, { source: hero });
    combat.cast(turret, 'sling', { direction: { x: 1, y: 0 } });
    run(combat, 3);
    expect(damage).toMatchObject([
      { source: hero, credit: hero },
      { source: turret, credit: hero },
    ]);
    expect(kills).toMatchObject([{ source: turret, credit: hero }]);
  });

  it('goes at the very end of its duration, with no kill', () => {
    const { combat, summon } = start();
    const [removed, kills] = [listen(combat, 'actorRemoved'), listen(combat, 'kill')];
    const actor = summon('brief');
    run(combat, 1);
    expect([removed, kills]).toMatchObject([[{ actor, time: 0.51, reason: 'expired' }], []]);
  });

  it('replaces the oldest at max: of five, the last three live', () => {
    const { combat, hero, turrets, summon } = start();
    const [added, removed, kills] = ['actorAdded', 'actorRemoved', 'kill'].map((name) =>
      listen(combat, name),
    );
    for (let i = 1; i <= 5; i++) summon('three', hero, 100 * i);
    combat.step();
    const handles = added.map(({ actor }) => actor);
    expect(
      turrets()
        .map(({ actor }) => actor)
        .sort(),
    ).toEqual(handles.slice(2).sort());
    expect(removed).toMatchObject(handles.slice(0, 2).map((actor) => ({ actor, reason: 'replaced' })));
    expect(kills).toEqual([]);
  });

  it('is never put inside or beyond a wall', () => {
    for (const x of [90, 100, 118]) {
      const { combat, hero, turrets, summon } = start();
      combat.addBox({ x: 110, y: 0, width: 20, depth: 900 });
      summon('pack', hero, x);
      expect(turrets()).toHaveLength(12);
      expect(Math.max(...turrets().map((turret) => turret.x))).toBeLessThan(88 + 1e-6);
    }
  });

  it('can act and be hit only from the next tick', () => {
    const { combat, hero, turrets, damage } = start({ tickRate: 1 });
    const dummy = addDummy(combat);
    combat.spawn('slug', { x: 50, y: 0, team: 'enemy', direction: { x: -1, y: 0 } });
    combat.updateActor(hero, { intangible: true, mass: 1 });
    combat.equip(hero, 'plain');
    combat.step();
    combat.unequip(hero, 'plain');
    expect([turrets().length, damage]).toEqual([1, []]);
    combat.step();
    expect(damage).toMatchObject([{ target: dummy, time: 1 }]);
    expectAt(combat, hero, 0, 0);
  });
});

describe('actors that summon', () => {
  it('split a slime over three sizes, for 7 kills in all', () => {
    const split = (actor) => ({ effects: [{ type: 'summon', actor, count: 2, to: 'self' }] });
    const onDeath = (skill) => ({ triggers: [{ on: 'death', skill }] });
    const combat = fightOf({
      skills: {
        toMedium: split('medium'),
        toSmall: split('small'),
        nova: {
          cooldown: 0.1,
          effects: [{ type: 'aoe_finish', radius: 900, effects: [{ type: 'damage', amount: 9 }] }],
        },
      },
      modifiers: { large: onDeath('toMedium'), medium: onDeath('toSmall') },
      actors: {
        large: { radius: 20, health: 1, modifiers: ['large'] },
        medium: { radius: 10, health: 1, modifiers: ['medium'] },
        small: { radius: 5, health: 1 },
      },
    });
    const kills = listen(combat, 'kill');
    combat.equip(addHero(combat), 'nova');
    addBat(combat, 200, 0, { type: 'large' });
    run(combat, 2);
    expect(kills.map(({ kind }) => kind)).toEqual([
      'large',
      'medium',
      'medium',
      'small',
      'small',
      'small',
      'small',
    ]);
    expect(combat.actors()).toHaveLength(1);
  });

  it('are bounded by maxActors, which overflow reports', () => {
    const breed = { effects: [{ type: 'summon', actor: 'bat', count: 2, inherit: true }] };
    const combat = fightOf(
      { skills: { breed }, actors: { bat: { radius: 5, skills: ['breed'] } } },
      { maxActors: 20 },
    );
    const overflows = listen(combat, 'overflow');
    addBat(combat, 0, 0);
    for (let tick = 0; tick < 4; tick++) combat.step();
    // 1, 3 and 9 each ask for two more, of which 11 fit. Then all 20 do.
    expect(combat.actors()).toHaveLength(20);
    expect(overflows).toMatchObject([7, 40].map((refused) => ({ limit: 'maxActors', refused })));
  });
});

it('a summon is first caught by an onEntry zone in the tick after it arrives', () => {
  const zone = { type: 'ground_zone', radius: 50, duration: 1, interval: 9, onEntry: true, hits: 'allies' };
  const combat = fightOf({
    skills: {
      trap: { effects: [{ ...zone, effects: [{ type: 'damage', amount: 1 }] }] },
      call: { windup: 0.02, effects: [{ type: 'summon', actor: 'bat' }] },
    },
  });
  const [added, damage] = [listen(combat, 'actorAdded'), listen(combat, 'damage')];
  const hero = addHero(combat);
  for (const skill of ['trap', 'call']) combat.cast(hero, skill, { at: { x: 200, y: 0 } });
  run(combat, 0.1);
  expect([added.map(({ tick }) => tick), damage.map(({ tick }) => tick)]).toEqual([[2], [3]]);
});

it('replaces a summon at its `max` even in a fight that the game has taken past `maxActors`', () => {
  const { combat, summon, turrets } = start({ maxActors: 4 });
  const [, ...kept] = [summon('three'), summon('three'), summon('three')];
  addDummy(combat);
  summon('three');
  expect(turrets()).toHaveLength(3);
  expect(turrets().map(({ actor }) => actor)).toEqual(expect.arrayContaining(kept));
});

it('counts in `explainStat` an inherited line that reads the impact, with the summoner as its `self`', () => {
  const line = { stat: 'damage', add: { per: { 'self.health': 1, distance: 1 } } };
  const combat = fightOf({ ...CONTENT, modifiers: { item: { stats: [line] } } });
  const hero = addHero(combat, { health: 7, modifiers: ['item'] });
  const [target, damage] = [addDummy(combat), listen(combat, 'damage')];
  combat.cast(hero, 'heir', { at: { x: 100, y: 0 } });
  const turret = combat.actors().find(({ type }) => type).actor;
  const { value, modifiers } = combat.explainStat(turret, 'damage', 10, { target });
  combat.step();
  const added = 7 + (200 - 12 - 10);
  expect([modifiers[0].add, value, damage[0].amount]).toEqual([added, 10 + added, 10 + added]);
});

it('keeps to `max` after the caster has been removed', () => {
  const effects = calling({ max: 2 }).effects;
  const nest = { effects: [{ type: 'ground_zone', radius: 999, interval: 0.5, duration: 3, effects }] };
  const combat = fightOf({ actors: { turret: { radius: 1 } }, skills: { nest } });
  const hero = addHero(combat);
  const added = listen(combat, 'actorAdded');
  addDummy(combat);
  combat.cast(hero, 'nest');
  run(combat, 0.75);
  combat.removeActor(hero);
  run(combat, 3);
  const left = combat.actors().filter(({ type }) => type);
  expect(new Set(left.map(({ actor }) => actor))).toEqual(new Set([added[4].actor, added[5].actor]));
});

it.each([
  ['pack', 200],
  ['plain', 0],
])('on a terrain profile, a summoned %s at %d keeps to the plane and stands apart', (skill, x) => {
  const combat = fightOf(CONTENT);
  combat.setTerrain({ heights: [0, 0], spacing: 500 });
  combat.cast(addHero(combat, { x: 0, y: 0, radius: 12, solid: true }), skill, { at: { x, y: 0 } });
  for (let tick = 0; tick < 60; tick++) combat.step();
  const actors = combat.actors().sort((a, b) => a.x - b.x);
  expect(actors.filter(({ y }) => y !== 0)).toEqual([]);
  expect(Math.min(...actors.slice(1).map((actor, i) => actor.x - actors[i].x))).toBeCloseTo(24);
});

describe('the height of a summon, from a caster at z = 50,', () => {
  const crate = (x, height) => (combat) => combat.addBox({ x, y: 0, width: 60, depth: 60, height });
  const plain = (combat) => combat.setTerrain({ heights: [20, 20], spacing: 900 });

  it.each([
    ['is that of the floor, if the caster is on a crate', crate(0, 50), 60, 0],
    ['is that of the terrain', plain, 60, 20],
    [
      'is that of a crate on the terrain',
      (combat) => [plain, crate(200, 30)].map((build) => build(combat)),
      60,
      30,
    ],
    [
      'is that of the floor, beside a crate that is above the caster',
      (combat) => [plain, crate(200, 55)].map((build) => build(combat)),
      60,
      20,
    ],
    [
      'is that of the platform that the caster is on',
      (combat) => combat.addBox({ x: 0, y: 0, width: 900, depth: 900, height: 50 }),
      undefined,
      50,
    ],
    ["is that of the caster's storey, with no terrain", () => {}, 60, 50],
    ['is that of the spot, on a storey below', () => {}, 0, 0],
  ])('%s', (_, build, z, expected) => {
    const combat = fightOf(CONTENT);
    build(combat);
    combat.cast(addHero(combat, { z: 50 }), 'plain', { at: { x: 200, y: 0, z } });
    expect(combat.actors()[1].z).toBeCloseTo(expected);
  });

  it("is that of the valley's floor, beside a crate that is below a caster on a hill", () => {
    const combat = fightOf(CONTENT);
    combat.setTerrain({ heights: [100, 0, 0, 0], spacing: 100 });
    crate(200, 30)(combat);
    combat.cast(addHero(combat, { z: 100 }), 'plain', { at: { x: 200, y: 0 } });
    expect(combat.actors()[1].z).toBe(0);
  });

  it('is that of the platform below a shot whose caster has left', () => {
    const egg = { path: { type: 'direction', speed: 200 }, lifetime: 1, onDespawn: [{ skill: 'plain' }] };
    const combat = fightOf({ ...CONTENT, projectiles: { ...CONTENT.projectiles, egg } });
    combat.addBox({ x: 0, y: 0, width: 900, depth: 900, height: 50 });
    combat.spawn('egg', { x: 0, y: 0, z: 55, team: 'player', direction: { x: 1, y: 0 } });
    run(combat, 70);
    expect(combat.actors()).toMatchObject([{ x: expect.closeTo(200), z: expect.closeTo(50) }]);
  });

  it("is the caster's own, for one that is made there", () => {
    const combat = fightOf({ ...CONTENT, skills: { ...CONTENT.skills, plain: calling({ to: 'self' }) } });
    plain(combat);
    combat.cast(addHero(combat, { z: 50 }), 'plain');
    expect(combat.actors()[1].z).toBe(50);
  });
});

it("a patch that turns on a hero's item reaches his summon's summon, whichever was made first", () => {
  const calls = (actor) => ({ effects: [{ type: 'summon', actor, inherit: true }] });
  const contentWith = (condition) => ({
    actors: { imp: { radius: 2, modifiers: ['swell'] }, mite: { radius: 2, modifiers: ['shell'] } },
    skills: { call: calls('imp'), breed: calls('mite') },
    modifiers: {
      lens: { if: condition, stats: [{ stat: 'area', increase: 1 }] },
      swell: { if: { 'self.stat.area': { above: 1.5 } }, stats: [{ stat: 'duration', increase: 1 }] },
      shell: { if: { 'self.stat.duration': { above: 1.5 } }, stats: [{ stat: 'armor', add: 30 }] },
    },
  });
  const combat = fightOf(contentWith({ 'self.tag.never': true }));
  // The summons take the rows that the first two leave, so each comes before its summoner.
  const [first, second, hero] = [addHero(combat), addHero(combat), addHero(combat)];
  combat.addModifier(hero, 'lens');
  combat.removeActor(second);
  combat.step();
  combat.cast(hero, 'call');
  combat.removeActor(first);
  combat.step();
  combat.cast(combat.actors()[0].actor, 'breed');
  const [mite] = combat.actors();
  expect([mite.type, combat.getStat(mite.actor, 'armor', 0)]).toEqual(['mite', 0]);
  for (const condition of [undefined, { 'self.tag.never': false }]) {
    const patched = fightOf(contentWith(condition));
    patched.restore(combat.snapshot());
    expect(patched.getStat(mite.actor, 'armor', 0)).toBe(30);
  }
});

it('a patch that adds `maxHealth` under a condition that does not hold heals nobody, even as it trims the stacks', () => {
  const contentWith = (ward) => ({
    actors: { imp: { radius: 2, health: 100, modifiers: ['ward', 'ward', 'ward'] } },
    skills: { call: { effects: [{ type: 'summon', actor: 'imp', inherit: true }] } },
    modifiers: { ward },
  });
  const combat = fightOf(contentWith({ maxStacks: 3 }));
  combat.cast(combat.addActor({ type: 'imp', x: 0, y: 0, team: 'player' }), 'call');
  for (const { actor } of combat.actors()) combat.damage(actor, 90);
  const patched = fightOf(
    contentWith({ maxStacks: 2, if: { 'self.shield': true }, stats: [{ stat: 'maxHealth', add: 50 }] }),
  );
  patched.restore(combat.snapshot());
  expect(patched.actors()).toMatchObject([0, 1].map(() => ({ health: 10, maxHealth: 100 })));
});
