import { Core, RowList } from '@fusillade/ecs-core';
import { Level } from '@fusillade/level';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Walkers } from '../src/walkers.ts';
import { slideOnTiles } from '../src/walls/slide-on-tiles.ts';
import { Slider } from '../src/walls/slider.ts';

const SIDE = 4;
const TICK_RATE = 64;
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);

/** One step among tiles, as the short loop and the general slider make it. Undefined if the loop passes it on. */
function stepBothWays({ tiles, tileHeight, origin, across, down, radius, stepX, stepY }) {
  const core = new Core({ tickRate: TICK_RATE, seed: 1, allies: [] });
  const { bodies } = core;
  const level = new Level(core);
  const layout = { x: origin, y: -origin, columns: SIDE, rows: SIDE, tileWidth: 32, tileHeight, top: 100 };
  level.tiles.set(layout, (index) => +tiles[index]);
  const walkers = new Walkers(core);
  const actor = bodies.add(core.teams.idOf('crowd'));
  walkers.enlist(actor);
  walkers.columns.solid[actor] = 1;
  bodies.Body.radius[actor] = radius;
  bodies.Position.x[actor] = layout.x + across * layout.tileWidth;
  bodies.Position.y[actor] = layout.y + down * tileHeight;
  bodies.Motion.x[actor] = stepX * TICK_RATE;
  bodies.Motion.y[actor] = stepY * TICK_RATE;
  level.sweep.fit(bodies, actor).start.read(bodies.Position, actor);
  if (level.overlaps(level.sweep)) return undefined;

  const movers = new RowList();
  movers.push(actor);
  slideOnTiles(movers, core.bodies, core.clock, level.tiles, walkers);
  if (movers.length > 0) return undefined;
  const step = { x: bodies.Motion.x[actor] / TICK_RATE, y: bodies.Motion.y[actor] / TICK_RATE };

  const slider = new Slider(bodies, level);
  slider.from.read(bodies.Position, actor);
  Object.assign(slider.step, step);
  const isClear = !slider.slide(actor);
  Object.assign(slider.step, { x: stepX, y: stepY });
  const wasBlocked = slider.slide(actor);
  return { step, isClear, wasBlocked, expected: slider.step };
}

test('a step among tiles is clear, and ends where the general slider ends it', () => {
  const scene = fc.record({
    tiles: fc.array(fc.boolean(), { minLength: SIDE * SIDE, maxLength: SIDE * SIDE }),
    tileHeight: fc.constantFrom(32, 40),
    origin: fc.constantFrom(0, -5000),
    across: between(1, SIDE - 1),
    down: between(1, SIDE - 1),
    radius: between(1, 8),
    stepX: between(-4, 4),
    stepY: between(-4, 4),
  });
  let slides = 0;
  const property = fc.property(scene, (one) => {
    const result = stepBothWays(one);
    if (!result) return;
    expect(result.isClear).toBe(true);
    expect(result.step.x).toBeCloseTo(result.expected.x, 3);
    expect(result.step.y).toBeCloseTo(result.expected.y, 3);
    slides += +result.wasBlocked;
  });
  fc.assert(property, { seed: 1, numRuns: 8000, unbiased: true });
  expect(slides).toBeGreaterThan(150);
});
