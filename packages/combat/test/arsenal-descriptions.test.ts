// One check for each description in the arsenal. An entry that has none fails.
import { arsenal } from 'fusillade/arsenal';
import { expect, test } from 'vitest';
import { arena, EAST } from './arena.ts';
import { blast, bolt, column, damage, fire, round } from './builds/data.ts';

const content = {
  ...arsenal,
  projectiles: { ...arsenal.projectiles, slug: bolt({ lifetime: 0.5 }) },
  skills: {
    ...arsenal.skills,
    shoot: { cooldown: 1, effects: [fire('slug')] },
    stab: { effects: [damage(100)] },
    scorch_twice: { effects: [damage(1, { damageType: 'fire' }), damage(1, { damageType: 'fire' })] },
    boom: { effects: [blast(100)] },
  },
  modifiers: { ...arsenal.modifiers, double: { stats: [{ stat: 'damage', multiply: 2 }] } },
};

/** A hero at the origin with half of its health, in a fight in which `name` is the entry under test. */
function stage(name) {
  const scene = arena(content);
  const { combat, seen, run } = scene;
  const hero = scene.hero({ radius: 12, health: 1e4, maxHealth: 2e4 });
  const foe = (x, y = 0, fields = {}) =>
    scene.enemy(x, y, { radius: 14, health: 1e5, driven: true, ...fields });
  const of = (event, key, value) => seen(event).filter((each) => each[key] === value);
  const direct = (target) =>
    of('damage', 'target', target).filter(({ cause }) => !arsenal.modifiers[cause.at(-1)]);
  if (arsenal.modifiers[name]) combat.addModifier(hero, name);
  return {
    ...scene,
    hero,
    foe,
    row: (count, x = 100, gap = 40) => Array.from({ length: count }, (_, i) => foe(x + gap * i)),
    wall: (x) => combat.addWall({ x1: x, y1: -999, x2: x, y2: 999 }),
    /** Casts a skill and lets time pass. */
    use(skill, seconds, aim) {
      expect(combat.cast(hero, skill, aim)).toEqual({ ok: true });
      run(seconds);
    },
    equip(skill, seconds) {
      combat.equip(hero, skill);
      run(seconds);
    },
    /** The hits on an actor, without those of ailments. */
    hits: (target) => column(direct(target), 'amount'),
    lost: (target) => round(of('damage', 'target', target).reduce((sum, { amount }) => sum + amount, 0)),
    healed: () => round(combat.getActor(hero).health - 1e4),
    ailments: (target) => column(of('modifierStart', 'target', target), 'modifier'),
    shots: (projectile, event = 'spawn') => of(event, 'name', projectile),
    pushes: (target) => column(of('displace', 'target', target), 'dx'),
    stat: (stat, base = 1, options = {}) => round(combat.getStat(hero, stat, base, options)),
    stack: (stacks) => combat.addModifier(hero, name, { stacks }),
  };
}

const is = (value, expected) => expect(value).toEqual(expected);
const count = (list, length) => expect(list).toHaveLength(length);
const some = (list) => expect(list.length).toBeGreaterThan(0);
const repeat = (times, action) => Array.from({ length: times }, action);
/** Within four standard deviations of what `trials` rolls of `chance` give. */
const aboutShare = (hits, trials, chance) =>
  expect(Math.abs(hits - trials * chance)).toBeLessThan(4 * Math.sqrt(trials * chance * (1 - chance)));

const WEAPONS = {
  turrets({ combat, hero, foe, equip, hits }) {
    const target = foe(200);
    combat.addModifier(hero, 'double');
    equip('turrets', 9);
    is([...new Set(hits(target))], [14]);
    count(
      combat.actors().filter(({ type }) => type === 'turret'),
      2,
    );
  },
  familiar({ combat, hero, foe, equip, hits }) {
    const target = foe(100);
    combat.addModifier(hero, 'double');
    equip('familiar', 2);
    is([...new Set(hits(target))], [28]);
    const { x, y } = combat.actors().find(({ type }) => type === 'familiar');
    is(round(Math.hypot(x, y)), 42);
  },
  mortar({ foe, wall, use, hits }) {
    const [near, far] = [foe(-50), foe(400, 0, { z: 100 })];
    wall(200);
    use('mortar', 2);
    is([hits(near).length, hits(far).length], [0, 1]);
  },
  plasma_mortar({ combat, foe, use, ailments }) {
    const target = foe(300);
    use('plasma_mortar', 3);
    count(combat.zones(), 1);
    is(ailments(target), ['burning']);
  },
  triple_cannon({ foe, use, shots }) {
    foe(100);
    foe(0, 300);
    use('triple_cannon', 1);
    const landings = shots('cannon_shell', 'despawn');
    is(
      [column(landings, 'x').sort((a, b) => a - b), column(landings, 'y')],
      [
        [-34, 0, 34],
        [300, 300, 300],
      ],
    );
  },
  cluster_bomb({ use, shots }) {
    use('cluster_bomb', 2, { at: { x: 300, y: 0 } });
    const [shell] = shots('cluster_shell', 'despawn');
    const bomblets = shots('bomblet', 'despawn');
    count(bomblets, 6);
    const distances = bomblets.map(({ x, y }) => Math.hypot(x - shell.x, y - shell.y));
    expect(Math.min(...distances)).toBeGreaterThanOrEqual(40);
    expect(Math.max(...distances)).toBeLessThanOrEqual(85);
  },
  gravity_well({ combat, foe, use }) {
    const pair = [-60, 60].map((y) => foe(300, y, { driven: false }));
    use('gravity_well', 4, { at: { x: 300, y: 0 } });
    const [a, b] = pair.map((each) => combat.getActor(each));
    expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeLessThan(10);
  },
  meteor_shower({ combat, foe, use, run, shots }) {
    foe(300);
    use('meteor_shower', 0.4);
    is([combat.windups().length, shots('meteor').length], [1, 0]);
    run(2);
    is(column(shots('meteor'), 'z'), Array(5).fill(300));
  },
  arrow({ row, use, hits }) {
    const foes = row(3);
    use('arrow', 1);
    is(foes.map(hits), [[16], [12], []]);
  },
  exploding_arrow({ foe, wall, use, seen }) {
    foe(100);
    wall(-100);
    for (const [x, y] of [
      [1, 0],
      [-1, 0],
      [0, 1],
    ])
      use('exploding_arrow', 2, { direction: { x, y } });
    is(column(seen('blast'), 'y'), [0, 0]);
  },
  venom_darts({ combat, foe, use, shots }) {
    const target = foe(60, 0, { radius: 30 });
    use('venom_darts', 0.5);
    count(shots('venom_dart'), 3 + 3 * 2);
    expect(combat.getModifiers(target)).toMatchObject([{ name: 'poisoned', stacks: 3 }]);
  },
  arrow_rain({ foe, wall, use, hits, shots }) {
    const target = foe(300, 0, { radius: 30 });
    wall(200);
    use('arrow_rain', 2);
    some(hits(target));
    const across = column(shots('falling_arrow', 'despawn'), 'y');
    count(across, 24);
    expect(Math.max(...across) - Math.min(...across)).toBeGreaterThan(3 * 30);
  },
  boomerang({ row, use, hits }) {
    const foes = row(3);
    use('boomerang', 3);
    is(foes.map(hits), Array(3).fill([14, 14]));
  },
  chakram({ foe, wall, use, hits, seen }) {
    const foes = [foe(-100), foe(-100, 100), foe(-200, 100)];
    wall(50);
    use('chakram', 3, { direction: EAST });
    is([seen('bounce').length > 0, ...foes.map(hits)], [true, [14], [14], [14]]);
  },
  harpoon({ combat, hero, foe, use, pushes, ailments }) {
    foe(0, 100, { health: 50 });
    const healthiest = foe(300);
    for (const seconds of [0, 1]) use('harpoon', seconds);
    is([pushes(healthiest)[0], ailments(healthiest)], [-130, ['bleeding']]);
    is(combat.cast(hero, 'harpoon').reason, 'cooldown');
  },
  shotgun({ hero, foe, equip, seen, shots, pushes }) {
    foe(100);
    equip('shotgun', 1.6);
    is([column(seen('cast'), 'time'), shots('pellet').length, pushes(hero)[0]], [[0, 0.35, 1.55], 24, -14]);
  },
  burst_rifle({ wall, use, shots }) {
    for (const x of [-50, 50]) wall(x);
    use('burst_rifle', 1);
    is(column(shots('bullet'), 'time'), [0, 0.07, 0.14]);
    count(shots('bullet', 'bounce'), 3);
  },
  railgun({ row, use, seen }) {
    row(5);
    use('railgun', 1);
    is(column(seen('damage'), 'time'), Array(5).fill(0.4));
  },
  rocket_pod({ use, shots }) {
    use('rocket_pod', 2);
    is(column(shots('rocket'), 'time'), [0, 0, 0.18, 0.18]);
    // At its launch speed it would go 60 in its life.
    expect(shots('rocket', 'despawn')[0].x).toBeGreaterThan(400);
  },
  flamethrower({ foe, equip, hits, shots }) {
    const [near, far] = [foe(120), foe(220)];
    equip('flamethrower', 3.3);
    is([shots('flame').length, hits(near).length > 0, hits(far)], [60, true, []]);
  },
  wave_cannon({ foe, use, hits, pushes }) {
    const foes = [-45, 0, 45].map((y) => foe(200, y));
    use('wave_cannon', 1);
    is([foes.map(hits), foes.map(pushes)], [Array(3).fill([18]), Array(3).fill([45])]);
  },
  orbiting_blades({ combat, hero, equip, shots }) {
    combat.updateActor(hero, { vx: 100 });
    equip('orbiting_blades', 4);
    const blades = shots('orbiting_blade').flatMap(
      ({ projectile }) => combat.getProjectile(projectile) ?? [],
    );
    is(
      blades.map(({ x, y }) => round(Math.hypot(x - 400, y))),
      [68, 68, 68],
    );
  },
  greatsword({ foe, equip, hits, pushes, ailments }) {
    const [ahead, beside, behind] = [foe(60), foe(20, 80), foe(-90)];
    equip('greatsword', 18);
    is([pushes(ahead)[0], hits(beside).length, hits(behind), ailments(ahead)[0]], [55, 20, [], 'bleeding']);
  },
  leech_whip({ foe, use, hits, healed }) {
    const foes = [foe(140), foe(100, 100)];
    use('leech_whip', 0.1, { direction: EAST });
    is([foes.map(hits), healed()], [[[16], []], 4]);
  },
  plague_aura({ foe, use, ailments }) {
    const foes = [foe(-80), foe(2000)];
    use('plague_aura', 1, { at: { x: 2000, y: 0 } });
    is(foes.map(ailments), [['poisoned'], []]);
  },
  frost_nova({ combat, foe, shoot, use, ailments }) {
    const foes = [foe(-100), foe(2000)];
    const shots = [50, 2000].map((x) => shoot('slug', { x, y: 50, team: 'enemy' }));
    use('frost_nova', 0.1, { at: { x: 2000, y: 0 } });
    is(foes.map(ailments), [['frozen'], []]);
    is(
      shots.map((shot) => combat.getProjectile(shot) !== undefined),
      [false, true],
    );
  },
  weaving_bolt({ foe, use, hits }) {
    const foes = [100, 180, 260, 340, 420].map((x) => foe(x, 0, { radius: 25 }));
    use('weaving_bolt', 2);
    is(foes.flatMap(hits), [14, 14, 14, 14]);
  },
  splitting_bolt({ foe, wall, use, shots }) {
    foe(100);
    wall(-100);
    for (const [x, y] of [
      [1, 0],
      [-1, 0],
      [0, 1],
    ])
      use('splitting_bolt', 2, { direction: { x, y } });
    count(shots('bolt_splinter'), 18);
  },
  seeking_wisps({ foe, use, hits }) {
    const foes = [foe(-100), foe(300, 0, { health: 100 })];
    use('seeking_wisps', 3);
    is(foes.map(hits), [[], [10, 10, 10]]);
  },
  frost_orb({ combat, foe, use, shots, ailments }) {
    const target = foe(250, 70, { radius: 30 });
    use('frost_orb', 1.95, { direction: EAST });
    expect(combat.getProjectile(shots('frost_orb')[0].projectile).vx).toBeLessThan(10);
    is(ailments(target), ['chilled']);
  },
  chain_lightning({ row, equip, hits, ailments }) {
    const foes = row(3);
    equip('chain_lightning', 18);
    is([...foes.map((each) => hits(each)[0]), ailments(foes[0])[0]], [20, 17, 14.45, 'shocked']);
  },
  ball_lightning({ foe, use, hits }) {
    const foes = [foe(100), foe(100, 100), foe(100, 200)];
    use('ball_lightning', 1);
    is(foes.map(hits), [[8], [10], [10]]);
  },
  sunbeam({ combat, foe, use, run, hits }) {
    const [target, behind] = [foe(100), foe(0, 300)];
    use('sunbeam', 0.5);
    combat.updateActor(target, { x: 0, y: 100 });
    run(1);
    is([hits(target).length, hits(behind).length], [14, 9]);
  },
  star_spiral({ equip, shots }) {
    equip('star_spiral', 2);
    const degrees = ({ x, y }) => round(((Math.atan2(y, x) * 180) / Math.PI + 360) % 360);
    is(
      shots('star', 'despawn')
        .slice(0, 6)
        .map(degrees)
        .sort((a, b) => a - b),
      [0, 17, 120, 137, 240, 257],
    );
  },
  comets({ combat, hero, wall, use, shots }) {
    wall(50);
    combat.updateActor(hero, { vy: 500 });
    use('comets', 3, { at: { x: 2000, y: 0 } });
    is(
      shots('comet', 'despawn').map(({ x, y }) => round(Math.hypot(x, y))),
      Array(3).fill(20 + 85 * 2.6),
    );
  },
  longbow({ foe, use, hits, seen }) {
    const runner = foe(400, 0, { vy: 80, driven: false });
    use('longbow', 2);
    use('longbow', 2, { at: { x: -200, y: 0 } });
    is([hits(runner).length, seen('stick').length], [1, 1]);
  },
  catapult({ foe, use, hits }) {
    const foes = [foe(-150), foe(0, 400), foe(600)];
    use('catapult', 3);
    is(
      foes.map((each) => hits(each).length),
      [0, 1, 0],
    );
  },
  grenade({ foe, use, seen }) {
    use('grenade', 3, { at: { x: -200, y: 0 } });
    is([seen('bounce').length, seen('blast').length], [3, 1]);
    foe(150, 0, { radius: 50 });
    use('grenade', 3);
    is([seen('bounce').length, seen('blast').length], [3, 2]);
  },
  venom_flask({ foe, use, ailments }) {
    const foes = [foe(200, 40), foe(200, -40)];
    use('venom_flask', 2, { at: { x: 200, y: 0 } });
    is(foes.map(ailments), [['poisoned'], ['poisoned']]);
  },
};

const ITEMS = {
  more_projectiles({ use, shots }) {
    use('cluster_bomb', 2);
    is([shots('cluster_shell').length, shots('bomblet').length], [2, 14]);
  },
  double_shot({ use, shots }) {
    repeat(200, () => use('shoot', 1));
    aboutShare(shots('slug').length - 200, 200, 0.35);
  },
  whetstone({ foe, use, hits }) {
    const target = foe(50);
    use('stab', 0.1, { target });
    is(hits(target), [125]);
  },
  hair_trigger({ equip, seen }) {
    equip('shoot', 1);
    is(column(seen('cast'), 'time'), [0, 0.8]);
  },
  tailwind({ combat, hero, use, shots }) {
    combat.updateActor(hero, { vy: 100 });
    use('shoot', 1, { direction: EAST });
    is([column(shots('slug', 'despawn'), 'x'), round(combat.getActor(hero).y)], [[1.3 * 600 * 0.5], 115]);
  },
  heavy_rounds({ foe, use, hits, seen, stat }) {
    const target = foe(14 + 0.85 * 600 * 0.2);
    use('shoot', 1);
    is([stat('projectileSize'), hits(target), column(seen('hit'), 'time')], [1.5, [11.5], [0.2]]);
  },
  bodkin_point({ row, use, hits }) {
    const foes = row(3);
    use('shoot', 1);
    is(foes.map(hits), [[10], [10], []]);
  },
  prism({ row, use, shots }) {
    row(2, 100, 200);
    use('arrow', 1);
    is(column(shots('arrow'), 'x'), [0, 282, 282]);
  },
  conductor({ foe, use, hits }) {
    const foes = repeat(7, (_, i) => foe(100, 60 * i));
    use('shoot', 1);
    use('chain_lightning', 1);
    is(
      foes.map((each) => hits(each).length),
      [2, 2, 1, 1, 1, 1, 0],
    );
  },
  black_powder({ combat, use, seen }) {
    use('boom', 0);
    use('plague_aura', 0);
    use('sunbeam', 0);
    use('leech_whip', 0.1);
    const [{ width }] = combat.beams();
    is(
      [seen('blast')[0].radius, combat.zones()[0].radius, seen('strike')[0].to.x, width],
      [125, 112.5, 187.5, 17.5],
    );
  },
  hourglass({ combat, foe, use, shots }) {
    use('shoot', 1);
    is(column(shots('slug', 'despawn'), 'time'), [0.7]);
    const target = foe(50);
    use('frost_nova', 0);
    use('singularity', 0);
    is([combat.getModifiers(target)[0].remaining, combat.zones()[0].remaining].map(round), [1.4, 3.36]);
  },
  eagle_eye({ foe, use, hits }) {
    const target = foe(50);
    repeat(200, () => use('stab', 0.01, { target }));
    is(new Set(hits(target)), new Set([100, 225]));
    aboutShare(hits(target).filter((amount) => amount > 100).length, 200, 0.2);
  },
  vampire_fang({ foe, use, healed }) {
    use('stab', 0, { target: foe(50) });
    is(healed(), 5);
  },
  glass_cannon({ combat, hero, foe, use, hits, healed }) {
    const target = foe(50);
    combat.damage(hero, 10);
    use('stab', 0.1, { target });
    is([hits(target), healed()], [[200], -20]);
  },
  siege_manual({ stat }) {
    const stats = (skill) => [stat('projectileCount', 1, { skill }), stat('damage', 1, { skill })];
    is(
      [stats('mortar'), stats('arrow')],
      [
        [2, 1.2],
        [1, 1],
      ],
    );
  },
  dragon_scale({ combat, hero, healed }) {
    combat.damage(hero, 10, { type: 'fire' });
    is(healed(), -5);
    for (const [name, { meta }] of Object.entries(arsenal.modifiers))
      if (meta.role === 'ailment') is(combat.addModifier(hero, name), false);
  },
  troll_blood({ run, healed }) {
    run(2);
    is(healed(), 6);
  },
  homing_shots({ foe, use, hits, shots }) {
    const target = foe(200, 60);
    use('shoot', 1);
    use('triple_cannon', 1, { at: { x: 100, y: 0 } });
    is([hits(target), column(shots('cannon_shell', 'despawn'), 'x')], [[10], [100, 100, 100]]);
  },
  exploding_shots({ foe, wall, use, seen }) {
    foe(100);
    wall(-100);
    for (const [x, y] of [
      [1, 0],
      [-1, 0],
      [0, 1],
    ])
      use('shoot', 1, { direction: { x, y } });
    count(seen('blast'), 3);
  },
  rubber_shots({ wall, use, seen }) {
    for (const x of [-30, 30]) wall(x);
    use('shoot', 1);
    is([seen('bounce').length, seen('despawn')[0].reason], [2, 'wall']);
  },
  tinderbox({ foe, use, ailments }) {
    const target = foe(50);
    repeat(60, () => use('shoot', 3.5));
    aboutShare(ailments(target).length, 60, 0.5);
  },
  winter_quiver({ foe, use, ailments }) {
    const target = foe(100);
    use('shoot', 1);
    is(ailments(target), []);
    use('arrow', 1);
    is(ailments(target), ['chilled']);
  },
  storm_charm({ row, use, hits }) {
    const [target, next] = row(2);
    repeat(200, () => use('stab', 0.01, { target }));
    aboutShare(hits(next).length, 200, 0.25);
  },
  shatter_point({ foe, use, hits, shots }) {
    const target = foe(50);
    repeat(200, () => use('stab', 0.01, { target }));
    const criticals = hits(target).filter((amount) => amount === 200).length;
    aboutShare(criticals, 200, 0.1);
    count(shots('shrapnel'), 5 * criticals);
  },
  powder_keg({ foe, use, seen }) {
    const [target] = repeat(3, (_, i) => foe(300 + 60 * i, 0, { health: 10 }));
    use('stab', 0.1, { target });
    is(column(seen('blast'), 'x'), [300, 360, 420]);
  },
  soul_lantern({ foe, use, hits }) {
    const living = foe(500);
    use('stab', 3, { target: foe(300, 0, { health: 1 }) });
    is(hits(living), [10, 10]);
  },
  war_drum({ foe, use, run, stat }) {
    repeat(2, () => use('stab', 0, { target: foe(50, 0, { health: 1 }) }));
    is(stat('castRate'), 1.2);
    run(3);
    is(stat('castRate'), 1);
  },
  echo_stone({ equip, shots }) {
    equip('boom', 1.2);
    is(column(shots('wisp'), 'time'), [0, 0.5, 1]);
  },
  thorns({ combat, hero, foe, run, hits, pushes }) {
    const source = foe(300);
    combat.damage(hero, 1, { source });
    run(0.1);
    is([hits(source), pushes(source)], [[20], [50]]);
  },
  aegis({ combat, hero, run, healed }) {
    // At 1 s and at 6 s the shield is up.
    repeat(7, () => {
      combat.damage(hero, 1);
      run(1);
    });
    is(healed(), -5);
  },
  ghost_cloak({ combat, hero, foe, run, healed, ailments }) {
    const attacker = foe(50);
    repeat(9, () => {
      combat.cast(attacker, 'stab', { target: hero });
      run(0.5);
    });
    // Only the stab at 0.5 s finds the cloak up.
    is([healed(), ailments(hero)], [-800, ['ghost_cloak', 'phased', 'phased']]);
  },
  last_word({ combat, hero, foe, run, hits }) {
    const [near, killer] = [foe(200), foe(2000)];
    combat.damage(hero, 1e4, { source: killer });
    run(0.1);
    is([hits(near), hits(killer)], [[150], []]);
  },
};

const WARDS = {
  spirit_ward({ combat, hero, run, healed }) {
    const shield = () => round(combat.getActor(hero).shield);
    combat.damage(hero, 30);
    run(4);
    is([healed(), shield()], [-5, 0]);
    run(1);
    is(shield(), 25);
  },
  glass_bubble({ combat, hero, foe, run, healed, pushes }) {
    const [near, far] = [foe(-50), foe(300)];
    combat.damage(hero, 999, { source: far });
    combat.damage(hero, 5);
    run(8.1);
    is([pushes(near), pushes(far)], [[-70], []]);
    combat.damage(hero, 999);
    is(healed(), -5);
  },
  bone_charm({ combat, hero, foe, use, run }) {
    const kill = () => use('stab', 0.1, { target: foe(100, 0, { health: 1 }) });
    const shield = () => combat.getActor(hero).shield;
    kill();
    is(shield(), 3);
    repeat(12, kill);
    is(shield(), 30);
    run(5);
    is(shield(), 0);
  },
  phoenix_feather({ combat, hero, run }) {
    const healthAfterBlow = () => {
      combat.damage(hero, 1e6);
      return combat.getActor(hero).health;
    };
    is(repeat(2, healthAfterBlow), [1e4, 1e4]);
    run(2);
    is(healthAfterBlow(), 0);
  },
  spiked_buckler({ combat, hero, foe, run, seen, lost }) {
    const attacker = foe(100);
    repeat(400, () => combat.damage(hero, 10, { source: attacker }));
    run(1);
    const blocks = seen('block').length;
    aboutShare(blocks, 400, 0.2);
    is([lost(hero), lost(attacker)], [10 * (400 - blocks), 30 * blocks]);
  },
  iron_will({ combat, hero, run, hits }) {
    repeat(2, () => combat.damage(hero, 10));
    run(0.1);
    is(hits(hero), [10, 6]);
  },
};

const TACTICS = {
  ambush({ foe, use, hits }) {
    const target = foe(100, 0, { health: 1000 });
    repeat(2, () => use('stab', 0.1, { target }));
    is(hits(target), [160, 100]);
  },
  planted_feet({ combat, hero, stat }) {
    is(stat('castRate'), 1.5);
    combat.updateActor(hero, { vx: 10 });
    is(stat('castRate'), 1);
  },
  vulture_skull({ combat, foe, use, hits }) {
    const target = foe(100);
    for (const modifier of ['frenzied', 'chilled', 'chilled', 'frozen']) {
      combat.addModifier(target, modifier);
      use('stab', 0.1, { target });
    }
    is(hits(target), [100, 120, 120, 140]);
  },
  thermal_shock({ combat, hero, foe, run, use, lost }) {
    const [target, beside] = [foe(100), foe(150)];
    const lostBeside = (type) => {
      combat.damage(target, 1, { source: hero, type });
      run(0.1);
      return lost(beside);
    };
    combat.addModifier(target, 'chilled');
    is(['frost', 'fire', 'fire'].map(lostBeside), [0, 30, 30]);
    combat.addModifier(target, 'frozen');
    is([lostBeside('fire'), combat.getModifiers(target)], [60, []]);
    combat.addModifier(target, 'chilled');
    use('scorch_twice', 0.1, { target });
    is(lost(beside), 90);
  },
  fifth_bell({ foe, use, lost }) {
    const target = foe(100);
    const totals = repeat(6, () => {
      use('stab', 0.1, { target });
      return lost(target);
    });
    is(totals, [100, 200, 300, 400, 700, 800]);
  },
  reapers_due({ combat, foe, use }) {
    const left = [251, 249].map((health) => {
      const target = foe(100, 0, { health, maxHealth: 1000 });
      use('stab', 0.1, { target });
      return combat.getActor(target).health;
    });
    is(left, [151, 0]);
    const plated = foe(100, 0, { health: 200, maxHealth: 1000 });
    combat.addModifier(plated, 'bone_plated', { stacks: 10 });
    use('stab', 0.1, { target: plated });
    is(combat.getActor(plated).health, 0);
  },
};

const CONDITIONS = {
  bone_plated({ combat, hero, stack, healed }) {
    stack(20);
    combat.damage(hero, 50);
    is(healed(), -20);
  },
  burning({ run, seen }) {
    run(5);
    expect(seen('damage').at(-1)).toMatchObject({ type: 'fire', time: 3 });
  },
  poisoned({ stack, run, seen }) {
    stack(20);
    run(1);
    expect(seen('damage')).toMatchObject([{ type: 'poison', amount: 8 * 3 }]);
  },
  bleeding({ hero, stack, run, lost }) {
    stack(20);
    run(0.4);
    is(lost(hero), 3 * 3);
  },
  chilled({ stack, stat }) {
    is(stat('moveSpeed'), 0.8);
    stack(20);
    is(stat('moveSpeed'), 0.4);
  },
  frozen({ combat, hero, run }) {
    combat.updateActor(hero, { vx: 100 });
    run(1.5);
    is(round(combat.getActor(hero).x), 50);
  },
  shocked({ combat, hero, healed }) {
    combat.damage(hero, 10);
    is(healed(), -13);
  },
  frenzied({ stack, stat }) {
    is(stat('castRate'), 1.1);
    stack(20);
    is(stat('castRate'), 1.5);
  },
  shielded({ combat, hero, healed }) {
    combat.damage(hero, 10);
    is(healed(), 0);
  },
  phased({ shoot, run, seen, stat }) {
    shoot('slug', { x: -50, team: 'enemy' });
    run(0.5);
    is([stat('moveSpeed') > 1, seen('hit')], [true, []]);
  },
};

const CHECKS = { ...WEAPONS, ...ITEMS, ...WARDS, ...TACTICS, ...CONDITIONS };
const entries = Object.entries({ ...arsenal.skills, ...arsenal.modifiers }).filter(
  ([, { meta }]) => meta.description,
);

test.each(entries.map(([name, { meta }]) => [name, meta.description]))('%s: %s', (name) => {
  CHECKS[name](stage(name));
});
