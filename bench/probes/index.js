/**
 * @typedef {object} Probe A measurement that is no race.
 * @property {string} name
 * @property {string} about
 * @property {() => Promise<Record<string, Record<string, number>>>} measure Gives rows of figures.
 */

const probe = (name, about) => ({
  name,
  about,
  measure: async () => (await import(`./${name}.js`)).measure(),
});

/** @type {Probe[]} */
export const PROBES = [
  probe('tunnelling', '1,000 shots of radius 2, at 3,000 a second, at a target of radius 8'),
  probe('smoothness', 'an unbroken run of 1,000 ticks'),
  probe(
    'large-map',
    '2,000 chasers all over 1,024 × 1,024 tiles, from their first tick until all know the way',
  ),
  probe('gems', 'chase, with and without 10,000 gems lying still'),
  probe('pools', 'how pools grow, and what they weigh'),
  probe('bundle', 'a minified game that imports createCombat and defineContent'),
];
