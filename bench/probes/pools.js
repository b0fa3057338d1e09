import { getAllEntities } from 'bitecs';
import { retainedBytes } from '../harness/memory.js';
import { start } from '../scenes/horde/fusillade.js';
import { runTicks } from '../scenes/run-ticks.js';

const SHOTS = 100_000;
const TICKS = 240;

const entitiesOf = ({ combat }) => getAllEntities(combat.world).length;

const SHOT_COMPONENTS = ['Entity', 'Position', 'PreviousPosition', 'Projectile', 'Flight', 'Arc'];
const columnsOf = ({ combat }) => SHOT_COMPONENTS.flatMap((name) => Object.values(combat.components[name]));

/** No fight is ever dropped, because freeing one would lighten the next. */
const fights = [];

function begin(shots, variant) {
  fights.push(start(shots, variant));
  return fights.at(-1);
}

function weighFight(shots, variant) {
  const before = retainedBytes();
  runTicks(begin(shots, variant), TICKS);
  return retainedBytes() - before;
}

const bytesPerShot = (variant) => (weighFight(SHOTS, variant) - weighFight(1)) / SHOTS;

/** Entities made and shots' columns replaced while a reserved pool fills and churns. */
function growthWithinReserve() {
  const fight = begin(SHOTS, { bullet: { reserve: SHOTS } });
  const entities = entitiesOf(fight);
  const columns = new Set(columnsOf(fight));
  runTicks(fight, TICKS);
  return entitiesOf(fight) - entities + columnsOf(fight).filter((column) => !columns.has(column)).length;
}

function mostEntitiesMadeByOneSpawn() {
  const fight = begin(SHOTS);
  let most = 0;
  for (let shots = 1; shots <= 5000; shots++) {
    const before = entitiesOf(fight);
    fight.fill(shots);
    most = Math.max(most, entitiesOf(fight) - before);
  }
  return most;
}

export function measure() {
  // This goes first, so that compiled code is not weighed as part of a fight.
  const growth = growthWithinReserve();
  return {
    reserved: { 'bytes/shot': bytesPerShot({ bullet: { reserve: SHOTS } }), growth },
    grown: { 'bytes/shot': bytesPerShot({}), 'largest step': mostEntitiesMadeByOneSpawn() },
  };
}
