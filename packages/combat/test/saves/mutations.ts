import fc from 'fast-check';

export const hostileJson = fc.oneof(
  fc.constantFrom(undefined, null, true, 0, -1, 0.5, 1e9, 1e300, '', 'Infinity', '__proto__', 'constructor'),
  fc.constantFrom('skill', 'modifier', 'projectile', 'sine', 'restore', 'addActor', 'setTiles', 'spawn'),
  fc.constantFrom([], {}, [[[[[[1]]]]]], { $number: 'NaN' }, { $number: 'Infinity' }, { $handle: 'nobody' }),
  fc.constant(JSON.parse('{ "__proto__": { "x": 1 }, "toString": 1, "valueOf": 1, "length": 1e9 }')),
  fc.integer({ min: 0, max: 40 }),
  fc.jsonValue({ maxDepth: 2 }),
);

/** A copy of some JSON data, with one of its values, at any depth, replaced. */
export function mutated(data, place, value) {
  const root = { data: structuredClone(data) };
  const slots = [];
  (function list(parent) {
    for (const [key, child] of Object.entries(parent)) {
      slots.push([parent, key]);
      if (typeof child === 'object' && child !== null) list(child);
    }
  })(root);
  const [parent, key] = slots[place % slots.length];
  parent[key] = value;
  return root.data;
}
