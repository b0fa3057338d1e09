import { createCombat, defineContent } from 'fusillade';
import { openRange, PEERS } from '../peers/index.js';
import { TICK_RATE } from '../scenes/horde/arena.js';
import { tally } from '../scenes/tally.js';

const SHOTS = 1000;
const SPEED = 3000;
const RADII = { targetRadius: 8, shotRadius: 2 };
const STRIDE = SPEED / TICK_RATE;
const TICKS = 10;

/** All are aimed at the centre, from distances spread evenly over one tick's flight. */
const volley = Array.from({ length: SHOTS }, (_, i) => ({
  x: -STRIDE * (4 + (i + 0.5) / SHOTS),
  y: 0,
  velocity: { x: SPEED, y: 0 },
}));

function shootFusillade() {
  const bullet = { path: { type: 'direction', speed: SPEED }, radius: RADII.shotRadius };
  const combat = createCombat({ content: defineContent({ projectiles: { bullet } }), tickRate: TICK_RATE });
  const hits = tally(combat, 'hit');
  combat.addActor({ x: 0, y: 0, radius: RADII.targetRadius, team: 'enemy' });
  for (const shot of volley) combat.spawn('bullet', { ...shot, team: 'player' });
  for (let tick = 0; tick < TICKS; tick++) combat.step();
  return hits();
}

async function shootPeer(peer) {
  const range = await openRange(peer, RADII);
  const place = range.addTarget();
  place(0, 0);
  for (const shot of volley) range.shots.fire(shot);
  let hits = 0;
  for (let tick = 0; tick < TICKS; tick++) hits += range.step();
  return hits;
}

export async function measure() {
  const rows = { fusillade: { hits: shootFusillade() } };
  for (const peer of Object.keys(PEERS)) rows[peer] = { hits: await shootPeer(peer) };
  return rows;
}
