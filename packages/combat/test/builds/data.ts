/** Short ways to write the content of these tests. */
export const damage = (amount, fields = {}) => ({ type: 'damage', amount, ...fields });
export const apply = (modifier, fields = {}) => ({ type: 'apply', modifier, ...fields });
export const fire = (projectile, fields = {}) => ({ type: 'fire', projectile, ...fields });
export const blast = (radius, ...effects) => ({ type: 'aoe_finish', radius, effects });
export const skill = (...effects) => ({ effects });
export const stat = (name, line, fields = {}) => ({ stats: [{ stat: name, ...line }], ...fields });
export const trigger = (on, name, fields = {}) => ({ triggers: [{ on, skill: name, ...fields }] });
export const bolt = (fields = {}) => ({
  path: { type: 'direction', speed: 600 },
  lifetime: 1,
  onHit: [damage(10)],
  ...fields,
});

/** To a millionth, so that lists of numbers compare with `toEqual`. */
export const round = (value) => Math.round(value * 1e6) / 1e6 + 0;
export const column = (events, key) =>
  events.map((event) => (typeof event[key] === 'number' ? round(event[key]) : event[key]));
