// The game keeps its entities in its own bitECS world, and a Fusillade handle in one of its components.
import { addComponent, addEntity, createWorld, query, removeEntity } from 'bitecs';
import { createCombat, defineContent } from 'fusillade';

const CAPACITY = 1000;
const RAT_SPEED = 50;

const content = defineContent({
  projectiles: {
    bolt: {
      path: { type: 'direction', speed: 400 },
      radius: 3,
      onHit: [
        { type: 'damage', amount: 10 },
        { type: 'knockback', distance: 15 },
      ],
    },
  },
  skills: {
    wand: { cooldown: 0.25, target: { range: 250 }, effects: [{ type: 'fire', projectile: 'bolt' }] },
  },
});

const floats = () => new Float64Array(CAPACITY);

export function createGame() {
  const world = createWorld();
  const Position = { x: floats(), y: floats() };
  const Velocity = { x: floats(), y: floats() };
  /** A handle needs all of a Float64. A Uint32Array or a Float32Array would mangle it. */
  const Fighter = { actor: floats() };
  const Rat = {};
  const Coin = {};

  const combat = createCombat({ content });
  /** Events name actors, and this leads back to our entities. */
  const entityOf = new Map();

  function addAt(x, y, ...components) {
    const entity = addEntity(world);
    for (const component of [Position, ...components]) addComponent(world, entity, component);
    Position.x[entity] = x;
    Position.y[entity] = y;
    return entity;
  }

  function addFighter({ x, y, ...body }, ...tags) {
    const entity = addAt(x, y, Velocity, Fighter, ...tags);
    Velocity.x[entity] = Velocity.y[entity] = 0;
    // `driven`, because our systems move it.
    Fighter.actor[entity] = combat.addActor({ x, y, ...body, driven: true });
    entityOf.set(Fighter.actor[entity], entity);
    return entity;
  }

  const hero = addFighter({ x: 0, y: 0, radius: 12, team: 'hero' });
  combat.equip(Fighter.actor[hero], 'wand');

  combat.events.on('displace', ({ target, dx, dy }) => {
    const entity = entityOf.get(target);
    if (entity === undefined) return;
    Position.x[entity] += dx;
    Position.y[entity] += dy;
  });

  combat.events.on('kill', ({ target, x, y }) => {
    removeEntity(world, entityOf.get(target));
    entityOf.delete(target);
    combat.removeActor(target);
    addAt(x, y, Coin);
  });

  function chaseSystem() {
    for (const rat of query(world, [Rat, Position, Velocity])) {
      const [dx, dy] = [Position.x[hero] - Position.x[rat], Position.y[hero] - Position.y[rat]];
      const pace = RAT_SPEED / Math.max(1, Math.sqrt(dx * dx + dy * dy));
      Velocity.x[rat] = dx * pace;
      Velocity.y[rat] = dy * pace;
    }
  }

  /** Says where each fighter starts the tick and how it is moving, which is what shots are swept against. */
  function reportSystem() {
    for (const entity of query(world, [Fighter, Position, Velocity])) {
      const place = { x: Position.x[entity], y: Position.y[entity] };
      combat.updateActor(Fighter.actor[entity], { ...place, vx: Velocity.x[entity], vy: Velocity.y[entity] });
    }
  }

  function moveSystem() {
    for (const entity of query(world, [Position, Velocity])) {
      Position.x[entity] += Velocity.x[entity] / combat.tickRate;
      Position.y[entity] += Velocity.y[entity] / combat.tickRate;
    }
  }

  return {
    world,
    components: { Position, Fighter, Rat, Coin },
    combat,
    addRat: (x, y) => addFighter({ x, y, radius: 8, team: 'rats', health: 30 }, Rat),
    update: (seconds) =>
      combat.advance(seconds, () => {
        chaseSystem();
        reportSystem();
        moveSystem();
      }),
  };
}
