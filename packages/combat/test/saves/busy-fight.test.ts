import { builtInPaths } from '@fusillade/projectiles';
import { builtInEffects, builtInPatterns } from '@fusillade/skills';
import { afterEach, expect, test, vi } from 'vitest';
import { ownBeam } from '../own-beam.ts';
import { startBusyFight } from './busy-fight.js';
import { busyCombat, emptyBusyCombat, run } from './tools.ts';

afterEach(() => vi.restoreAllMocks());

test('the busy fight runs every built-in path, pattern and effect, and a lasting effect of its own', () => {
  const spies = [
    ...builtInPaths.map((kind) => [kind.type, vi.spyOn(kind, 'start')]),
    ...builtInPatterns.map((kind) => [kind.type, vi.spyOn(kind, 'place')]),
    ...builtInEffects.map((kind) => [kind.type, vi.spyOn(kind, 'apply')]),
    ['context.repeat', vi.spyOn(ownBeam, 'pulse')],
  ];
  busyCombat(300);
  expect(spies.filter(([, spy]) => spy.mock.calls.length === 0).map(([type]) => type)).toEqual([]);
});

test('its shots meet the level, and its actors die', () => {
  const combat = emptyBusyCombat();
  const seen = new Set();
  for (const name of ['bounce', 'stick', 'kill']) combat.events.on(name, () => seen.add(name));
  const step = startBusyFight(combat);
  const ground = [...combat.getTerrain().heights];
  while (combat.tick < 300) step();
  const [bobber] = combat.liveProjectiles('bobber');

  expect([...seen].sort()).toEqual(['bounce', 'kill', 'stick']);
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
