import { createCombat, defineContent } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { EAST } from '../arena.ts';
import { EVERY_COMMAND, SMALL_CONTENT, setUp } from '../saves/every-command.ts';

const content = defineContent({
  projectiles: {
    bolt: { path: { type: 'direction', speed: 60 } },
    stone: { path: { type: 'ballistic', speed: 60, gravity: 10 } },
    orb: { path: { type: 'circle', orbitRadius: [50, 80], degreesPerSecond: 90, followOwner: true } },
  },
  skills: { orbit: { effects: [{ type: 'fire', projectile: 'orb' }] } },
});

function fight() {
  const combat = createCombat({ content });
  const hero = combat.addActor({ x: 0, y: 0, radius: 1, team: 'player' });
  const heard = [];
  return {
    combat,
    hero,
    heard,
    shoot: (x) => combat.spawn('bolt', { x, y: 7, direction: EAST, team: 'player' }),
    listen(...names) {
      for (const name of names) combat.events.on(name, (event) => heard.push({ event: name, ...event }));
    },
  };
}

describe('a spawn from before anyone listened', () => {
  test('is reported where it began, in order, though its slot has a new tenant', () => {
    const { combat, heard, shoot, listen } = fight();
    const first = shoot(1);
    combat.despawn(first);
    const [second, third] = [shoot(2), shoot(3)];
    listen('spawn', 'despawn');
    combat.step();
    const shared = { tick: 1, time: 0, name: 'bolt', y: 7 };
    expect(heard).toMatchObject([
      { ...shared, event: 'spawn', projectile: first, x: 1, team: 'player' },
      { ...shared, event: 'despawn', projectile: first, x: 1 },
      { ...shared, event: 'spawn', projectile: second, x: 2 },
      { ...shared, event: 'spawn', projectile: third, x: 3 },
    ]);
  });

  test('is gone once its step has passed', () => {
    const { combat, heard, shoot, listen } = fight();
    shoot(1);
    combat.step();
    listen('spawn');
    combat.step();
    expect(heard).toEqual([]);
  });

  test('reaches a listener that an earlier event adds', () => {
    const { combat, hero, heard, shoot, listen } = fight();
    combat.events.once('damage', () => listen('spawn'));
    combat.damage(hero, 1);
    shoot(1);
    combat.step();
    expect(heard).toMatchObject([{ tick: 1, x: 1 }]);
  });

  test('is kept by a snapshot, and dropped by a restore from before it', () => {
    const { combat, heard, shoot, listen } = fight();
    shoot(1);
    const saved = combat.snapshot();
    shoot(2);
    combat.restore(saved);
    listen('spawn');
    combat.step();
    expect(heard).toMatchObject([{ x: 1 }]);
  });

  test('is untouched by a preview', () => {
    const { combat, heard, shoot, listen } = fight();
    shoot(1);
    combat.previewSpawn('bolt', { x: 9, y: 9, direction: EAST, team: 'player' });
    listen('spawn');
    combat.step();
    expect(heard).toMatchObject([{ tick: 1, time: 0, x: 1, y: 7 }]);
  });

  test('is reported where it began, though a new level has since widened its orbit', () => {
    const { combat, hero, heard, listen } = fight();
    combat.cast(hero, 'orbit');
    combat.equip(hero, 'orbit', { level: 2 });
    expect(combat.components.Position.x[combat.liveProjectiles('orb')[0]]).toBe(80);
    listen('spawn');
    combat.step();
    expect(heard[0]).toMatchObject({ x: 50, y: 0 });
  });

  test('keeps its team, though its owner has since changed sides', () => {
    const { combat, hero, heard, listen } = fight();
    combat.cast(hero, 'orbit');
    combat.updateActor(hero, { team: 'turncoats' });
    listen('spawn');
    combat.step();
    expect(heard[0].team).toBe('player');
  });

  test('keeps its height, though the ground has since risen', () => {
    const { combat, heard, listen } = fight();
    const stone = combat.spawn('stone', { x: 5, y: 0, z: 1, direction: EAST, team: 'player' });
    combat.setTerrain({ heights: [9, 9], spacing: 50 });
    expect(combat.getProjectile(stone).z).toBe(9);
    listen('spawn');
    combat.step();
    expect(heard).toMatchObject([{ z: 1 }]);
  });

  test.each(Object.keys(EVERY_COMMAND))('is untouched by %s', (name) => {
    const combat = createCombat({ content: defineContent(SMALL_CONTENT) });
    const things = setUp(combat);
    EVERY_COMMAND[name](combat, things);
    const heard = [];
    combat.events.on('spawn', (event) => heard.push(event));
    combat.step();
    expect(heard[0]).toMatchObject({ tick: 2, projectile: things.shot, team: 'a', x: 0, y: 20, z: 0 });
  });
});
