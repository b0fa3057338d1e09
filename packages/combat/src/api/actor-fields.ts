import { MAX_AMOUNT, MAX_DURATION, Vector } from '@fusillade/ecs-core';
import { Aim, BY_GAME, TAG_SEPARATOR } from '@fusillade/skills';
import type { Arguments, Point } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import { type AimOptions, readAim } from './aim.ts';
import { readData } from './game-state.ts';
import { checkWalker, WALKER_KEYS, type WalkerFields, writeWalker } from './walker-fields.ts';

type Needs = Pick<Engine, 'content' | 'core' | 'level' | 'skills' | 'game' | 'lookUp'>;

/** What can be set on an actor. */
export interface ActorFields extends WalkerFields {
  /** The centre of its base. Setting a position is a jump, and is not swept. */
  readonly x?: number;
  readonly y?: number;
  /** If left out it starts on the ground, and on a terrain it stays there. */
  readonly z?: number;
  readonly radius?: number;
  /** An axis-aligned box, instead of a radius. */
  readonly box?: { readonly width: number; readonly depth: number };
  /** It fills z to z + height. Its diameter, or a box's longer side, if left out. */
  readonly height?: number;
  /** Any string. Every other team is its enemy, unless `allies` says otherwise. */
  readonly team?: string;
  /** With neither this nor `maxHealth`, it takes damage events and never dies. Setting 0 kills it, for good. */
  readonly health?: number;
  /** The base of the `maxHealth` stat. */
  readonly maxHealth?: number;
  /** Lengths a second. */
  readonly vx?: number;
  readonly vy?: number;
  /** +x at first. A zero vector leaves it as it was. */
  readonly facing?: Point;
  /** Steers equipped skills that have no `target`: a direction, or an aim as for `cast`. With `null` they follow `facing`. */
  readonly aim?: Point | AimOptions | null;
  /** The game's own label. */
  readonly kind?: string;
  /** Labels for the reading `tag`. They replace those that it had. */
  readonly tags?: readonly string[];
  /** The game's physics moves it. Velocity then serves only lead and sweeps, and pushes are only reported. */
  readonly driven?: boolean;
  /** If false it can be hit, but is never picked. */
  readonly targetable?: boolean;
  /** Shots, areas and the direct effects of enemies pass through it. */
  readonly intangible?: boolean;
  /** It takes contacts, but no damage, ailment or proc. */
  readonly invulnerable?: boolean;
  /** Seconds of invulnerability that each hit gives it, from that moment. Periodic damage gives none. */
  readonly invulnerableAfterHit?: number;
  /** It collects loot, and stuck and floating projectiles that have an `item`, this far from its edge. With `null` it does not. */
  readonly pickupRadius?: number | null;
  /** A skill's `bridgeLimit` can rule it out. */
  readonly onBridge?: boolean;
  /** Its arcing weapons need a valid arc, and then release their shots level along its `facing`. */
  readonly aircraft?: boolean;
  /** For an actor with a `type`: it stays after its death, until the game removes it. */
  readonly keepCorpse?: boolean;
  /** Plain JSON of the game's own, of which a copy is kept. */
  readonly data?: unknown;
}

export const ACTOR_KEYS =
  'x y z vx vy radius box height team health maxHealth facing aim kind tags driven targetable intangible invulnerable invulnerableAfterHit pickupRadius onBridge aircraft keepCorpse data'
    .split(' ')
    .concat(WALKER_KEYS);

const BOX_KEYS = ['width', 'depth'];
const AIM_KEYS = ['at', 'direction', 'target'];

export const checkMaxHealth = (check: Arguments, name: string, value: unknown): number =>
  value === Infinity ? value : check.number(name, value, 1 / MAX_AMOUNT, MAX_AMOUNT);

/** Checks an actor's fields, and then, in a step of its own that cannot fail, writes them. */
export class ActorWriter {
  private readonly facing = new Vector();
  private readonly aim = new Aim();
  private data = '';
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** `actor` is NONE for one that is yet to be made. */
  check(check: Arguments, fields: ActorFields, actor: number): void {
    const { x, y, z, vx, vy, radius, box, height, team, kind, health, maxHealth, facing, aim } =
      check.options(fields);
    if (x !== undefined) check.coordinate('x', x);
    if (y !== undefined) check.coordinate('y', y);
    if (z !== undefined) check.coordinate('z', z);
    if (vx !== undefined) check.coordinate('vx', vx);
    if (vy !== undefined) check.coordinate('vy', vy);
    if (radius !== undefined) check.length('radius', radius);
    if (box !== undefined) {
      if (radius !== undefined) check.refuse('radius', radius, 'left out when there is a box');
      check.length('box.width', check.group('box', box, BOX_KEYS).width);
      check.length('box.depth', box.depth);
    }
    if (height !== undefined) check.length('height', height);
    if (team !== undefined) check.text('team', team);
    if (kind !== undefined) check.text('kind', kind);
    if (maxHealth !== undefined) checkMaxHealth(check, 'maxHealth', maxHealth);
    if (health !== undefined && health !== (maxHealth ?? Infinity)) {
      check.number('health', health, 0, Math.min(MAX_AMOUNT, maxHealth ?? Infinity));
    }
    if (facing !== undefined) check.point('facing', facing, this.facing);
    if (aim !== undefined) readAim(this.parts, check, aimOptionsOf(check, aim), this.aim);
    if (fields.tags !== undefined) checkTags(check, fields.tags);
    this.checkFlags(check, fields);
    checkWalker(this.parts, check, fields);
    if (fields.data !== undefined)
      this.data = readData(this.parts, check, 'data', fields.data, this.parts.game.ofActor(actor));
  }

  /**
   * Everything but the team, which the caller sets. Health 0 is written, and the caller does the killing.
   * With `lands`, one that is given no z is put on the terrain even if it is not standing there now.
   */
  write(actor: number, fields: ActorFields, lands: boolean): void {
    const { bodies } = this.parts.core;
    const { Body, Position, Velocity } = bodies;
    const { x, y, z, vx, vy, radius, box, height, facing, aim, kind } = fields;
    const { level } = this.parts;
    const isMoving = x !== undefined || y !== undefined;
    const followsGround =
      z === undefined && level.terrain.exists && (lands || (isMoving && level.groundSnap.isStanding(actor)));
    if (x !== undefined) Position.x[actor] = x;
    if (y !== undefined) Position.y[actor] = y;
    if (z !== undefined) Position.z[actor] = z;
    if (vx !== undefined) Velocity.x[actor] = vx;
    if (vy !== undefined) Velocity.y[actor] = vy;
    if (followsGround) level.groundSnap.putOnGround(actor);
    if (isMoving || followsGround || z !== undefined) bodies.jumped(actor);
    if (radius !== undefined || box !== undefined) this.writeShape(actor, fields);
    if (height !== undefined) Body.height[actor] = height;
    if (facing !== undefined && this.facing.setHorizontal(this.facing)) {
      Body.facingX[actor] = this.facing.x;
      Body.facingY[actor] = this.facing.y;
    }
    if (aim !== undefined) this.parts.skills.aims.set(actor, this.aim);
    if (kind !== undefined) Body.kind[actor] = kind;
    if (fields.tags !== undefined) this.parts.skills.actorTags.set(actor, [...fields.tags]);
    if (bodies.isAlive(actor)) this.writeHealth(actor, fields);
    this.writeFlags(actor, fields);
    if (fields.data !== undefined) this.parts.game.setOnActor(actor, this.data);
    writeWalker(this.parts, actor, fields);
  }

  private checkFlags(check: Arguments, fields: ActorFields): void {
    const { driven, targetable, intangible, invulnerable, invulnerableAfterHit } = fields;
    const { pickupRadius, onBridge, aircraft } = fields;
    if (pickupRadius !== undefined && pickupRadius !== null) check.length('pickupRadius', pickupRadius);
    if (fields.keepCorpse !== undefined) check.boolean('keepCorpse', fields.keepCorpse);
    if (onBridge !== undefined) check.boolean('onBridge', onBridge);
    if (aircraft !== undefined) check.boolean('aircraft', aircraft);
    if (driven !== undefined) check.boolean('driven', driven);
    if (targetable !== undefined) check.boolean('targetable', targetable);
    if (intangible !== undefined) check.boolean('intangible', intangible);
    if (invulnerable !== undefined) check.boolean('invulnerable', invulnerable);
    if (invulnerableAfterHit !== undefined)
      check.number('invulnerableAfterHit', invulnerableAfterHit, 0, MAX_DURATION);
  }

  private writeShape(actor: number, { radius = 0, box }: ActorFields): void {
    const { bodies } = this.parts.core;
    const { Body } = bodies;
    const diameter = () => 2 * (Body.radius[actor] + Math.max(Body.halfWidth[actor], Body.halfDepth[actor]));
    const hadDefaultHeight = Body.height[actor] === diameter();
    Body.radius[actor] = radius;
    Body.halfWidth[actor] = (box?.width ?? 0) / 2;
    Body.halfDepth[actor] = (box?.depth ?? 0) / 2;
    if (hadDefaultHeight) Body.height[actor] = diameter();
    bodies.reshaped(actor);
  }

  private writeHealth(actor: number, { health, maxHealth }: ActorFields): void {
    const { vitals, modifiers } = this.parts.skills;
    const { current, max } = vitals.Health;
    const former = max[actor];
    const wanted = health ?? current[actor];
    if (maxHealth !== undefined) max[actor] = maxHealth;
    else if (health !== undefined && (health > max[actor] || current[actor] === Infinity))
      max[actor] = health;
    // A new maximum is the base of the `maxHealth` stat. The one that `getActor` gave changes nothing.
    if (max[actor] !== former) {
      vitals.Base.max[actor] = 0;
      modifiers.consequences.followMaxHealth(actor);
    }
    current[actor] = Math.min(wanted, max[actor]);
  }

  private writeFlags(actor: number, fields: ActorFields): void {
    const { core, skills } = this.parts;
    const { Body } = core.bodies;
    const { Guard } = skills.vitals;
    const { driven, targetable, intangible, invulnerable, invulnerableAfterHit } = fields;
    const { pickupRadius, onBridge, aircraft } = fields;
    if (pickupRadius !== undefined) skills.collectors.set(actor, pickupRadius);
    if (fields.keepCorpse !== undefined) skills.definedActors.keepCorpse(actor, fields.keepCorpse);
    if (onBridge !== undefined) Body.onBridge[actor] = Number(onBridge);
    if (aircraft !== undefined) Body.aircraft[actor] = Number(aircraft);
    if (driven !== undefined) Body.driven[actor] = Number(driven);
    if (driven) skills.pushes.cancel(actor);
    if (targetable !== undefined) Body.targetable[actor] = Number(targetable);
    if (intangible !== undefined) Body.intangible[actor] = withGameBit(Body.intangible[actor], intangible);
    if (invulnerable !== undefined)
      Guard.invulnerable[actor] = withGameBit(Guard.invulnerable[actor], invulnerable);
    if (invulnerableAfterHit !== undefined) Guard.afterHit[actor] = invulnerableAfterHit;
  }
}

function checkTags(check: Arguments, tags: readonly string[]): void {
  const isTag = (tag: unknown) => typeof tag === 'string' && tag !== '' && !tag.includes(TAG_SEPARATOR);
  if (!Array.isArray(tags) || ![...tags].every(isTag))
    check.refuse('tags', tags, 'a list of labels, each one line of text');
}

function aimOptionsOf(check: Arguments, aim: Point | AimOptions | null): AimOptions {
  if (aim === null) return {};
  if ('x' in check.object('aim', aim)) return { direction: aim as Point };
  const isAim = 'at' in aim || 'direction' in aim || 'target' in aim || Object.keys(aim).length === 0;
  return isAim && !Array.isArray(aim)
    ? check.group('aim', aim as AimOptions, AIM_KEYS)
    : check.refuse('aim', aim, 'a direction { x, y }, { at }, { target } or null');
}

const withGameBit = (bits: number, isOn: boolean) => (isOn ? bits | BY_GAME : bits & ~BY_GAME);
