// Arcade bodies with no sprites, which is its lightest use and needs no DOM. Only the targets are in
// its tree, as static bodies: rebuilding the tree of shots, as `overlap(targets, shots)` does, is slower.
import { createRequire } from 'node:module';
import { TICK_RATE } from '../scenes/horde/arena.js';
import { BodyShots } from './body-shots.js';

const require = createRequire(import.meta.resolve('phaser/package.json'));
const Body = require('./src/physics/arcade/Body.js');
const StaticBody = require('./src/physics/arcade/StaticBody.js');
const World = require('./src/physics/arcade/World.js');
const overlapRect = require('./src/physics/arcade/components/OverlapRect.js');

export function open({ targetRadius, shotRadius }) {
  const scene = { sys: { scale: { width: 0, height: 0 } } };
  const world = new World(scene, { useTree: false });

  const shots = new BodyShots({
    create: () =>
      world.add(new Body(world).setCircle(shotRadius).setAllowGravity(false).setAllowRotation(false)),
    launch(body, { x, y, velocity }) {
      body.reset(x - shotRadius, y - shotRadius);
      body.setVelocity(velocity.x, velocity.y).setEnable(true);
    },
    switchOff: (body) => body.setEnable(false),
  });

  function strikes(shot) {
    const near = overlapRect(world, shot.x, shot.y, shot.width, shot.height, false, true);
    return near.some((target) => world.intersects(shot, target));
  }

  return {
    shots,
    addTarget() {
      const body = world.add(new StaticBody(world).setCircle(targetRadius));
      return (x, y) => {
        // Its setters for x and y would each put it back in the tree.
        world.staticTree.remove(body);
        body.position.set(x - targetRadius, y - targetRadius);
        body.updateCenter();
        world.staticTree.insert(body);
      };
    },
    step() {
      world.step(1 / TICK_RATE);
      return shots.advance(strikes);
    },
  };
}
