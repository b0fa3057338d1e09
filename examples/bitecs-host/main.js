import { query } from 'bitecs';
import { createGame } from './game.js';

const { world, components, combat, addRat, update } = createGame();
const count = (component) => query(world, [component]).length;

for (let i = 0; i < 6; i++) addRat(200 + 20 * i, 60 * i - 150);

while (count(components.Rat) > 0) {
  for (let frame = 0; frame < 60; frame++) update(1 / 60);
  console.log(`${Math.round(combat.time)} s: ${count(components.Rat)} rats, ${count(components.Coin)} coins`);
}
