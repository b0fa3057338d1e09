import { type Handle, NONE } from '@fusillade/ecs-core';
import { Arguments } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import { ACTOR_KEYS, type ActorFields, ActorWriter } from './actor-fields.ts';

type With<Keys extends keyof ActorFields> = { readonly [Key in Keys]-?: ActorFields[Key] };

export type ActorOptions = ActorFields & With<'x' | 'y' | 'team'> & (With<'radius'> | With<'box'>);

/** A copy of an actor's state. */
export interface ActorState {
  actor: Handle;
  /** Its index in `components`. */
  entity: number;
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  /** One of the two is undefined. */
  radius: number | undefined;
  box: { width: number; depth: number } | undefined;
  height: number;
  team: string;
  /** Infinity for an actor that never dies. */
  health: number;
  maxHealth: number;
  alive: boolean;
  facing: { x: number; y: number };
  kind: string | undefined;
  tags: string[];
  driven: boolean;
  targetable: boolean;
  /** For any reason: the game's say, a modifier, or a recent hit. */
  intangible: boolean;
  invulnerable: boolean;
}

const READ_ONLY_KEYS: (keyof ActorState)[] = ['actor', 'entity', 'alive'];

export interface ActorApi {
  addActor(options: ActorOptions): Handle;
  /** Changes the fields that are given. */
  updateActor(actor: Handle, fields: ActorFields): void;
  /** A dead actor stays, untouchable, until it is removed. Its shots and zones carry on without it. */
  removeActor(actor: Handle): void;
  /** Undefined for a stale handle. */
  getActor(actor: Handle): ActorState | undefined;
  /** Every actor, dead ones included. */
  actors(): ActorState[];
}

export function actorApi(engine: Engine): ActorApi {
  const { core, skills } = engine;
  const { bodies, teams } = core;
  const { hooks } = skills;
  const { Health } = skills.vitals;
  const writer = new ActorWriter(engine);
  const adding = new Arguments('addActor', ACTOR_KEYS, READ_ONLY_KEYS);
  const updating = new Arguments('updateActor', ACTOR_KEYS, READ_ONLY_KEYS);
  const removing = new Arguments('removeActor');
  const getting = new Arguments('getActor');

  return {
    addActor(options) {
      engine.requireIdle();
      writer.check(adding, options);
      adding.coordinate('x', options.x);
      adding.coordinate('y', options.y);
      if (options.box === undefined) adding.length('radius', options.radius);
      if (options.health === 0)
        adding.refuse('health', 0, 'above 0, or left out for an actor that never dies');
      const actor = bodies.add(teams.idOf(adding.text('team', options.team)));
      Health.current[actor] = Health.max[actor] = Infinity;
      writer.write(actor, options, true);
      return core.entities.Entity.handle[actor];
    },

    updateActor(handle, fields) {
      engine.requireIdle();
      const actor = engine.actor(updating, handle);
      writer.check(updating, fields);
      if (actor === NONE) return;
      const team = fields.team === undefined ? bodies.Body.team[actor] : teams.idOf(fields.team);
      const changesTeam = team !== bodies.Body.team[actor];
      const isTargetable = fields.targetable !== false;
      if (changesTeam || (!isTargetable && bodies.Body.targetable[actor] === 1))
        hooks.sidesChanging(actor, team, isTargetable);
      if (changesTeam) {
        bodies.setTeam(actor, team);
        hooks.buildChanged(actor);
      }
      writer.write(actor, fields, false);
      skills.modifiers.watcher.review(actor);
      if (Health.current[actor] === 0 && bodies.isAlive(actor)) skills.damage.killByGame(actor);
      engine.settle();
    },

    removeActor(handle) {
      engine.requireIdle();
      const actor = engine.actor(removing, handle);
      if (actor === NONE) return;
      hooks.actorStopped(actor);
      hooks.actorRemoved(actor);
      engine.projectiles.pickups.collectors.remove(actor);
      bodies.remove(actor);
    },

    getActor(handle) {
      const actor = engine.actor(getting, handle);
      return actor === NONE ? undefined : describe(engine, actor);
    },

    actors: () => Array.from(bodies.rows, (actor) => describe(engine, actor)),
  };
}

function describe({ core, skills }: Engine, actor: number): ActorState {
  const { Body, Position, Velocity } = core.bodies;
  const { Health } = skills.vitals;
  const isBox = Body.halfWidth[actor] > 0 || Body.halfDepth[actor] > 0;
  return {
    actor: core.entities.Entity.handle[actor],
    entity: actor,
    x: Position.x[actor],
    y: Position.y[actor],
    z: Position.z[actor],
    vx: Velocity.x[actor],
    vy: Velocity.y[actor],
    radius: isBox ? undefined : Body.radius[actor],
    box: isBox ? { width: 2 * Body.halfWidth[actor], depth: 2 * Body.halfDepth[actor] } : undefined,
    height: Body.height[actor],
    team: core.teams.nameOf(Body.team[actor]),
    health: Health.current[actor],
    maxHealth: Health.max[actor],
    alive: Body.alive[actor] === 1,
    facing: { x: Body.facingX[actor], y: Body.facingY[actor] },
    kind: Body.kind[actor] || undefined,
    tags: [...skills.actorTags.of(actor)],
    driven: Body.driven[actor] === 1,
    targetable: Body.targetable[actor] === 1,
    intangible: Body.intangible[actor] !== 0,
    invulnerable: skills.vitals.isInvulnerable(actor),
  };
}
