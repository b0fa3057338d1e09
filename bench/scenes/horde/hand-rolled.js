// What a careful game writes on bitECS: an entity for each shot, typed arrays, a Map of cells with
// integer keys, and an overlap test with no sweep. Cells are reused, and a shot looks in only one.
import { addComponent, addEntity, createWorld, query, removeEntity } from 'bitecs';
import {
  Dealer,
  isOutside,
  LIFETIME,
  SHOT_RADIUS,
  TARGET_RADIUS,
  TARGETS,
  TICK_RATE,
  wrap,
} from './arena.js';

const CELL = 64;
const REACH = TARGET_RADIUS + SHOT_RADIUS;
const DT = 1 / TICK_RATE;

const cellOf = (coordinate) => Math.floor(coordinate / CELL);
const keyOf = (column, row) => column * 4096 + row;

export function start(shots) {
  const world = createWorld();
  const column = () => new Float64Array(1 + TARGETS + shots);
  const Position = { x: column(), y: column() };
  const Velocity = { x: column(), y: column() };
  const Target = { damage: column() };
  const Shot = { ticksLeft: column() };
  const cells = new Map();
  const dealer = new Dealer();
  let flying = 0;
  let hits = 0;

  function add(role, { x, y, velocity }) {
    const entity = addEntity(world);
    addComponent(world, entity, Position);
    addComponent(world, entity, Velocity);
    addComponent(world, entity, role);
    Position.x[entity] = x;
    Position.y[entity] = y;
    Velocity.x[entity] = velocity.x;
    Velocity.y[entity] = velocity.y;
    return entity;
  }

  function move() {
    for (const entity of query(world, [Position, Velocity])) {
      Position.x[entity] += Velocity.x[entity] * DT;
      Position.y[entity] += Velocity.y[entity] * DT;
    }
  }

  function indexTargets() {
    const { x, y } = Position;
    for (const cell of cells.values()) cell.length = 0;
    for (const target of query(world, [Position, Target])) {
      if (isOutside(x[target])) x[target] = wrap(x[target]);
      if (isOutside(y[target])) y[target] = wrap(y[target]);
      for (let i = cellOf(x[target] - REACH); i <= cellOf(x[target] + REACH); i++) {
        for (let j = cellOf(y[target] - REACH); j <= cellOf(y[target] + REACH); j++) {
          const cell = cells.get(keyOf(i, j));
          if (cell) cell.push(target);
          else cells.set(keyOf(i, j), [target]);
        }
      }
    }
  }

  function strike(shot) {
    const { x, y } = Position;
    const cell = cells.get(keyOf(cellOf(x[shot]), cellOf(y[shot])));
    if (!cell) return false;
    for (const target of cell) {
      const dx = x[target] - x[shot];
      const dy = y[target] - y[shot];
      if (dx * dx + dy * dy > REACH * REACH) continue;
      Target.damage[target]++;
      hits++;
      return true;
    }
    return false;
  }

  function collide() {
    for (const shot of query(world, [Position, Shot])) {
      if (!strike(shot) && --Shot.ticksLeft[shot] > 0) continue;
      removeEntity(world, shot);
      flying--;
    }
  }

  for (let i = 0; i < TARGETS; i++) add(Target, dealer.target());

  return {
    play() {
      for (const quota = dealer.quota(shots); flying < quota; flying++)
        Shot.ticksLeft[add(Shot, dealer.shot())] = LIFETIME * TICK_RATE;
    },
    step() {
      hits = 0;
      move();
      indexTargets();
      collide();
    },
    watch: () => () => ({ hits }),
  };
}
