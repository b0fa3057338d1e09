import { createCombat, defineContent } from 'fusillade';
import { RADIUS, Room, SPEED, TICK_RATE, TILE } from './room.js';

const content = defineContent({
  actors: { bat: { radius: RADIUS, health: 20, speed: SPEED, move: { type: 'chase' } } },
  pickups: { gem: { radius: 4 } },
});

export function start({ chasers, side, gems = 0 }) {
  const room = new Room(side);
  const combat = createCombat({ content, tickRate: TICK_RATE });
  combat.setTiles({ tileSize: TILE, data: room.data });
  const hero = combat.addActor({ ...room.heroAt(0), radius: RADIUS, team: 'player', pickupRadius: 20 });
  const starts = room.starts(chasers + 2 * gems);
  const bats = starts
    .splice(0, chasers)
    .map((place) => combat.addActor({ type: 'bat', team: 'enemy', ...place }));
  // The gems lie clear of the hero's lanes, so that they stay.
  const isClear = (place) => Math.abs((place % (8 * TILE)) - 4 * TILE) < 3 * TILE;
  for (const place of starts.filter(({ x, y }) => isClear(x) && isClear(y)).slice(0, gems))
    combat.drop('gem', place);
  let tick = 0;

  return {
    play: () => combat.updateActor(hero, room.heroAt(++tick)),
    step: combat.step,
    watch: () => () => {
      const speeds = bats.map(combat.getActor).map(({ vx, vy }) => Math.hypot(vx, vy));
      return { 'mean speed': speeds.reduce((sum, speed) => sum + speed) / chasers };
    },
  };
}
