// One ray for each shot, against circles grown by the shot's radius: far cheaper than bullet bodies.
import { Circle, World } from 'planck';
import { TICK_RATE } from '../scenes/horde/arena.js';
import { RayShots } from './ray-shots.js';

/** A ray misses a circle that it starts in. This share of a tick's flight covers a target's own step. */
const REACH_BACK = 0.2;

export function open({ targetRadius, shotRadius }) {
  const world = new World();
  const shots = new RayShots();
  const from = { x: 0, y: 0 };
  const to = { x: 0, y: 0 };
  const start = { lowerBound: from, upperBound: from };
  let struck = false;

  function stopAtFirst() {
    struck = true;
    return 0;
  }

  function stopIfInside(fixture) {
    struck ||= fixture.testPoint(from);
    return !struck;
  }

  function strikes({ x, y, dx, dy, age }) {
    const back = age === 0 ? 0 : REACH_BACK;
    struck = false;
    from.x = x - back * dx;
    from.y = y - back * dy;
    to.x = x + dx;
    to.y = y + dy;
    if (age === 0) world.queryAABB(start, stopIfInside);
    if (!struck) world.rayCast(from, to, stopAtFirst);
    return struck;
  }

  return {
    shots,
    addTarget() {
      // Static bodies make no contacts with each other.
      const body = world.createBody();
      body.createFixture(new Circle(targetRadius + shotRadius));
      return (x, y) => body.setPosition({ x, y });
    },
    step() {
      world.step(1 / TICK_RATE);
      return shots.advance(strikes);
    },
  };
}
