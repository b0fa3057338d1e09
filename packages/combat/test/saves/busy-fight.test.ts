import { builtInMoves } from '@fusillade/crowd';
import { builtInPaths } from '@fusillade/projectiles';
import { builtInEffects, builtInPatterns } from '@fusillade/skills';
import { createCombat, defineContent } from 'fusillade';
import { afterEach, expect, test, vi } from 'vitest';
import { ownBeam } from '../own-beam.ts';
import { CROWD_CONTENT, startBusyCrowd } from './busy-crowd.js';
import { startBusyFight } from './busy-fight.js';
import { busyCombat, emptyBusyCombat, run } from './tools.ts';

afterEach(() => vi.restoreAllMocks());

test('the busy fight and the busy crowd run every built-in path, pattern, effect and move, and a lasting effect of their own', () => {
  const spies = [
    ...builtInPaths.map((kind) => [kind.type, vi.spyOn(kind, 'start')]),
    ...builtInPatterns.map((kind) => [kind.type, vi.spyOn(kind, 'place')]),
    ...builtInEffects.map((kind) => [kind.type, vi.spyOn(kind, 'apply')]),
    ...builtInMoves.map((kind) => [kind.type, vi.spyOn(kind, 'steer')]),
    ['context.repeat', vi.spyOn(ownBeam, 'pulse')],
  ];
  busyCombat(300);
  const stepCrowd = startBusyCrowd(createCombat({ content: defineContent(CROWD_CONTENT) }));
  for (let tick = 0; tick < 300; tick++) stepCrowd();
  expect(spies.filter(([, spy]) => spy.mock.calls.length === 0).map(([type]) => type)).toEqual([]);
});

test('its shots meet the level, and its actors die', () => {
  const combat = emptyBusyCombat();
  const seen = new Set();
  for (const name of ['block', 'bounce', 'stick', 'kill']) combat.events.on(name, () => seen.add(name));
  const step = startBusyFight(combat);
  const ground = [...combat.getTerrain().heights];
  while (combat.tick < 300) step();
  const [bobber] = combat.liveProjectiles('bobber');

  expect([...seen].sort()).toEqual(['block', 'bounce', 'kill', 'stick']);
  expect(combat.getProjectile(combat.components.Entity.handle[bobber]).state).toBe('floating');
  expect([...combat.getTerrain().heights]).not.toEqual(ground);
});

test('passed to another combat at every tick, it ends on the same bytes', () => {
  const original = busyCombat(100);
  const relay = [emptyBusyCombat(), emptyBusyCombat(), emptyBusyCombat()];
  let bytes = original.snapshot();
  for (let i = 0; i < 150; i++) {
    const combat = relay[i % relay.length];
    combat.restore(bytes);
    combat.step();
    bytes = combat.snapshot();
  }
  run(original, 150);
  expect(Buffer.compare(bytes, original.snapshot())).toBe(0);
});

test('the busy crowd too ends on the same bytes when it is passed on at every tick', () => {
  const content = defineContent(CROWD_CONTENT);
  const [original, ...relay] = [0, 1, 2].map(() => createCombat({ content }));
  const step = startBusyCrowd(original);
  while (original.tick < 100) step();
  let bytes = original.snapshot();
  for (let i = 0; i < 150; i++) {
    relay[i % 2].restore(bytes);
    relay[i % 2].step();
    bytes = relay[i % 2].snapshot();
  }
  run(original, 150);
  expect(Buffer.compare(bytes, original.snapshot())).toBe(0);
});
