/**
 * @typedef {object} Range A physics library, set up to shoot at circles.
 * @property {() => (x: number, y: number) => void} addTarget Returns the function that places it.
 * @property {{ count: number, fire: (shot: { x: number, y: number, velocity: { x: number, y: number } }) => void }} shots
 * @property {() => number} step Runs a tick and returns its hits.
 */

/** Each is the name of a file here, whose `open({ targetRadius, shotRadius })` gives a {@link Range}. */
export const PEERS = {
  phaser: { title: 'Phaser Arcade', swept: false },
  // V8 otherwise leaves Rapier's WebAssembly in its slow baseline tier for much of a run.
  rapier: { title: 'Rapier', swept: true, flags: ['--no-liftoff'] },
  planck: { title: 'planck', swept: true },
  // Its broad phase sweeps one axis, so a tick of 100,000 shots takes seconds.
  'matter-js': { title: 'matter-js', swept: false, mostShots: 10_000 },
};

/** Each is the name of a file in scenes/chase. */
export const CROWD_PEERS = { recast: { flags: ['--no-liftoff'] } };

export const openRange = async (peer, radii) => (await import(`./${peer}.js`)).open(radii);
