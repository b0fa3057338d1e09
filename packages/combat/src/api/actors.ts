import { type ActorHandle, NONE } from '@fusillade/ecs-core';
import type { ActorDefinition, ActorSettings } from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import type { ActorData, Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';
import type { Json } from '../game-state/plain-json.ts';
import { type CopyFields, describeTemporary, withoutTemporary } from './actor-copies.ts';
import { ACTOR_KEYS, type ActorFields, ActorWriter } from './actor-fields.ts';
import { parseData } from './game-state.ts';
import { describeWalker } from './walker-fields.ts';

type Needs = Pick<Engine, 'content' | 'core' | 'level' | 'skills' | 'game' | 'guard' | 'lookUp'>;

type With<Keys extends keyof ActorFields> = { readonly [Key in Keys]-?: ActorFields[Key] };

/** What only a new actor can be given. */
interface StartingFields<N extends Names> extends Pick<ActorData<N>, 'skills' | 'modifiers'> {
  /** The definition to make it from. Any other field overrides that. */
  readonly type?: N['actor'];
  /** For the numbers, skills and modifiers that it starts with. Default 1. */
  readonly level?: number;
}

export type ActorOptions<N extends Names = Names> = ActorFields &
  StartingFields<N> &
  With<'x' | 'y' | 'team'> &
  (With<'radius'> | With<'box'> | { readonly type: N['actor'] });

/** A copy of an actor's state. */
export interface ActorState<N extends Names = Names> extends CopyFields {
  actor: ActorHandle;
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
  /** What its shields can still absorb. Those that count hits are left out. */
  shield: number;
  alive: boolean;
  facing: { x: number; y: number };
  kind: string | undefined;
  tags: string[];
  driven: boolean;
  targetable: boolean;
  /** For any reason: the game's say, a modifier, or a recent hit. */
  intangible: boolean;
  invulnerable: boolean;
  /** Its definition, if it has one. */
  type: N['actor'] | undefined;
  level: number;
  solid: boolean;
  mass: number | 'fixed';
  passesWalls: boolean;
  speed: number;
  /** It may have gone stale. */
  summoner: ActorHandle | undefined;
  data: Json | undefined;
}

const READ_ONLY_KEYS: (keyof ActorState)[] = [
  'actor',
  'entity',
  'shield',
  'alive',
  'summoner',
  'baseMaxHealth',
  'temporary',
];
const STARTING_KEYS = ['type', 'level', 'skills', 'modifiers'];

export interface ActorApi<N extends Names> {
  addActor(options: ActorOptions<N>): ActorHandle;
  /** Changes the fields that are given. */
  updateActor(actor: ActorHandle, fields: ActorFields): void;
  /** A dead actor with no `type` stays, untouchable, until it is removed. Its shots and zones carry on without it. */
  removeActor(actor: ActorHandle): void;
  /** Undefined for a stale handle. */
  getActor(actor: ActorHandle): ActorState<N> | undefined;
  /** Every actor, dead ones included. */
  actors(): ActorState<N>[];
}

export function actorApi(parts: Needs): ActorApi<Names> {
  const { core, skills, guard, lookUp } = parts;
  const { bodies, teams } = core;
  const { hooks, definedActors } = skills;
  const { Health } = skills.vitals;
  const writer = new ActorWriter(parts);
  const adding = new Arguments('addActor', [...ACTOR_KEYS, ...STARTING_KEYS], READ_ONLY_KEYS);
  const updating = new Arguments('updateActor', ACTOR_KEYS, [...READ_ONLY_KEYS, 'type', 'level']);
  const removing = new Arguments('removeActor');
  const getting = new Arguments('getActor');

  return {
    addActor(options) {
      guard.requireIdle();
      writer.check(adding, options, NONE);
      const own = withoutTemporary(adding, options);
      adding.coordinate('x', options.x);
      adding.coordinate('y', options.y);
      const { type } = options;
      const definition =
        type === undefined ? undefined : lookUp.definition<ActorDefinition>(adding, 'actor', type);
      const level = adding.level(options.level ?? 1);
      const kit = readKit(parts, adding, options, definition?.at(level));
      if (!definition && options.box === undefined) adding.length('radius', options.radius);
      if (options.health === 0)
        adding.refuse('health', 0, 'above 0, or left out for an actor that never dies');
      const team = teams.idOf(adding.text('team', options.team));
      const actor = definition ? definedActors.create(definition, level, team) : bodies.add(team);
      if (!definition || (options.health ?? options.maxHealth) !== undefined)
        Health.current[actor] = Health.max[actor] = Infinity;
      writer.write(actor, own, true);
      const handle = core.entities.Entity.handle[actor];
      if (kit) {
        guard.run(() => definedActors.start(actor, kit, level));
        // A copy's health already has what its modifiers add.
        if (own.maxHealth !== options.maxHealth && options.health !== undefined && bodies.isAlive(actor)) {
          Health.current[actor] = Math.min(options.health, Health.max[actor]);
          skills.modifiers.watcher.review(actor);
        }
        guard.settle();
      }
      return handle;
    },

    updateActor(handle, fields) {
      guard.requireIdle();
      const actor = lookUp.actor(updating, handle);
      writer.check(updating, fields, actor);
      const own = withoutTemporary(updating, fields);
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
      writer.write(actor, own, own.z !== fields.z);
      skills.modifiers.watcher.review(actor);
      if (skills.vitals.isDying(actor)) skills.damage.killByGame(actor);
      guard.settle();
    },

    removeActor(handle) {
      guard.requireIdle();
      const actor = lookUp.actor(removing, handle);
      if (actor === NONE) return;
      const hasMinions = skills.summons.hasMinions(actor);
      definedActors.remove(actor, 'removed');
      // Their orbs and auras lose what they inherited.
      if (hasMinions) guard.settle();
    },

    getActor(handle) {
      const actor = lookUp.actor(getting, handle);
      return actor === NONE ? undefined : describe(parts, actor);
    },

    actors: () => Array.from(bodies.rows, (actor) => describe(parts, actor)),
  };
}

/** The skills and modifiers that a new actor starts with. Undefined if there is nothing to give or announce. */
function readKit(
  { content }: Pick<Engine, 'content'>,
  check: Arguments,
  options: ActorOptions,
  defined: ActorSettings | undefined,
) {
  const { skills, modifiers } = options;
  if (!defined && !skills && !modifiers) return undefined;
  return {
    skills: skills === undefined ? (defined?.skills ?? []) : content.readActorField(check, 'skills', skills),
    modifiers:
      modifiers === undefined
        ? (defined?.modifiers ?? [])
        : content.readActorField(check, 'modifiers', modifiers),
  };
}

function describe(parts: Needs, actor: number): ActorState {
  const { core, skills, game } = parts;
  const { definedActors, lineage } = skills;
  const type = definedActors.definitionOf(actor)?.name;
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
    shield: skills.shields.of(actor),
    alive: Body.alive[actor] === 1,
    facing: { x: Body.facingX[actor], y: Body.facingY[actor] },
    kind: Body.kind[actor] || undefined,
    tags: [...skills.actorTags.of(actor)],
    driven: Body.driven[actor] === 1,
    targetable: Body.targetable[actor] === 1,
    intangible: Body.intangible[actor] !== 0,
    invulnerable: skills.vitals.isInvulnerable(actor),
    type,
    level: type === undefined ? 1 : definedActors.table.columns.level[actor],
    ...describeWalker(parts, actor),
    summoner: lineage.summonerHandleOf(actor) || undefined,
    data: parseData(game.ofActor(actor)),
    ...describeTemporary(parts, actor),
  };
}
