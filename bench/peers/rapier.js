// One ray for each shot, against circles grown by the shot's radius: far cheaper than bodies with CCD.
import RAPIER from '@dimforge/rapier2d-compat';
import { RayShots } from './ray-shots.js';

export async function open({ targetRadius, shotRadius }) {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0 });
  const ray = new RAPIER.Ray({ x: 0, y: 0 }, { x: 0, y: 0 });
  const shots = new RayShots();

  function strikes({ x, y, dx, dy }) {
    ray.origin.x = x;
    ray.origin.y = y;
    ray.dir.x = dx;
    ray.dir.y = dy;
    return world.castRay(ray, 1, true) !== null;
  }

  return {
    shots,
    addTarget() {
      // Colliders with no body make no contacts, so a step only refits the tree.
      const collider = world.createCollider(RAPIER.ColliderDesc.ball(targetRadius + shotRadius));
      return (x, y) => collider.setTranslation({ x, y });
    },
    step() {
      world.step();
      return shots.advance(strikes);
    },
  };
}
