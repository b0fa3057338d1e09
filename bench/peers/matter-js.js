// Only the collision detector runs, which spares it the engine's solver and its bookkeeping of pairs.
import Matter from 'matter-js';
import { TICK_RATE } from '../scenes/horde/arena.js';
import { BodyShots } from './body-shots.js';

const { Bodies, Body, Detector } = Matter;
const TARGET = 1;
const SHOT = 2;

export function open({ targetRadius, shotRadius }) {
  const detector = Detector.create();
  const struck = new Set();
  const strikes = (body) => struck.has(body);

  function add(radius, options) {
    const body = Bodies.circle(0, 0, radius, options);
    detector.bodies.push(body);
    return body;
  }

  const shots = new BodyShots({
    create: () => add(shotRadius, { collisionFilter: { category: SHOT } }),
    launch(body, shot) {
      Body.setPosition(body, shot);
      body.plugin.stride = { x: shot.velocity.x / TICK_RATE, y: shot.velocity.y / TICK_RATE };
      body.collisionFilter.mask = TARGET;
    },
    switchOff(body) {
      body.collisionFilter.mask = 0;
    },
  });

  return {
    shots,
    addTarget() {
      const body = add(targetRadius, { collisionFilter: { category: TARGET, mask: SHOT } });
      return (x, y) => Body.setPosition(body, { x, y });
    },
    step() {
      for (const body of detector.bodies) if (body.plugin.stride) Body.translate(body, body.plugin.stride);
      struck.clear();
      for (const { bodyA, bodyB } of Detector.collisions(detector)) struck.add(bodyA).add(bodyB);
      return shots.advance(strikes);
    },
  };
}
