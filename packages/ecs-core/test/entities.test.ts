import { addEntity, hasComponent } from 'bitecs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLOCK_SIZE, Family, floats, Handles, NONE, Pool, RowList, WorldMirror } from '../src/index.ts';
import { check, times, world } from './world.ts';

function pooled() {
  const { core, add } = world();
  const family = new Family(core.store);
  const Mass = family.component('Mass', { value: floats() });
  return { core, add, family, Mass, entities: core.entities, pools: [new Pool(family), new Pool(family)] };
}

test('each pool fills blocks of its own, lowest entity first', () => {
  const { entities, pools } = pooled();
  expect([0, 1, 0, 1].map((pool) => entities.claim(pools[pool]))).toEqual([1, BLOCK_SIZE, 2, BLOCK_SIZE + 1]);
  expect(times(BLOCK_SIZE - 2, () => entities.claim(pools[0])).slice(-2)).toEqual([
    BLOCK_SIZE - 1,
    2 * BLOCK_SIZE,
  ]);
  entities.release(pools[0], 7);
  expect(entities.claim(pools[0])).toBe(7);
});

test('claiming many at once does what one at a time does', () => {
  const step = fc.record({ pool: fc.nat(1), count: fc.integer({ min: 1, max: 600 }), spared: fc.nat(4) });
  check(30, fc.array(step, { maxLength: 6 }), (steps) => {
    const [atOnce, singly] = [true, false].map((isAtOnce) => {
      const { entities, family, pools } = pooled();
      const list = new RowList();
      return steps.map(({ pool, count, spared }) => {
        if (isAtOnce) entities.claimMany(pools[pool], count, list);
        else times(count, () => entities.claim(pools[pool]));
        const handles = [...family.rows].map((eid) => entities.Entity.handle[eid]);
        const ended = [...family.rows].filter((eid) => eid % 5 >= spared);
        for (const eid of ended) entities.release(entities.poolOf(eid), eid);
        return [
          handles,
          ...pools.map(({ size, blocks, openBlocks }) => [size, [...blocks], [...openBlocks]]),
        ];
      });
    });
    expect(atOnce).toEqual(singly);
  });
});

test('an emptied block serves another family, and changes its bitECS components', () => {
  const { core, add, entities, pools, Mass } = pooled();
  const eid = entities.claim(pools[0]);
  const mirror = new WorldMirror(entities);
  function carried() {
    mirror.update();
    return [Mass, core.bodies.Body, entities.Position].map((part) => hasComponent(mirror.world, eid, part));
  }
  expect(carried()).toEqual([true, false, true]);
  entities.release(pools[0], eid);
  expect(add()).toBe(eid);
  expect(carried()).toEqual([false, true, true]);
});

test('reserving room changes no entity or handle', () => {
  const [plain, reserved] = [0, 3].map((blocks) => {
    const { add, entities, family, pools } = pooled();
    entities.reserve(family, blocks);
    return [add(), ...times(600, (i) => entities.claim(pools[i % 2]))].map(
      (eid) => entities.Entity.handle[eid],
    );
  });
  expect(reserved).toEqual(plain);
});

test('a handle names its own row until that is retired, and nothing else, ever', () => {
  const step = fc.record({ kind: fc.nat(1), retire: fc.option(fc.nat(), { freq: 2 }) });
  check(100, fc.array(step, { size: 'medium' }), (steps) => {
    const { store, generations } = world().core;
    const tables = ['Wall', 'Zone'].map((name) => store.table(name, { handle: floats() }));
    const handles = tables.map((table) => new Handles(generations, table));
    const issued = [];
    for (const { kind, retire } of steps) {
      const old = retire === null ? undefined : issued[retire % issued.length];
      if (old?.row) {
        handles[old.kind].retire(old.row);
        old.row = NONE;
      } else {
        const row = tables[kind].add();
        handles[kind].issue(row);
        issued.push({ kind, row, handle: tables[kind].columns.handle[row] });
      }
    }
    for (const { kind, row, handle } of issued) {
      const found = [
        handles[kind].find(handle),
        handles[1 - kind].find(handle),
        handles[kind].find(handle + 0.5),
      ];
      expect(found).toEqual([row, NONE, NONE]);
    }
  });
});

test('a foreign entity in the world is reported', () => {
  const { entities, pools } = pooled();
  const mirror = new WorldMirror(entities);
  addEntity(mirror.world);
  entities.claim(pools[0]);
  expect(() => mirror.update()).toThrow(expect.objectContaining({ code: 'invalid_state' }));
});
