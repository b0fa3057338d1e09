import { type Handle, NONE, Vector } from '@fusillade/ecs-core';
import { type Launch, TOP_SPEED } from '@fusillade/projectiles';
import { FALLBACK_DISTANCE, type ProjectileDefinition } from '@fusillade/skills';
import type { Arguments, Point } from '../arguments.ts';
import type { Engine } from '../engine.ts';

/** It needs an `owner` or a `team`, and one of `direction`, `at` and `velocity`. With no z it starts on the ground. */
export interface SpawnOptions extends Point {
  /** It lends its team and stats, and gets the credit. */
  readonly owner?: Handle;
  readonly team?: string;
  /** Only a ballistic shot uses its z. */
  readonly direction?: Point;
  readonly at?: Point;
  /** It overrides the path's speed. */
  readonly velocity?: Point;
  readonly level?: number;
  /** A ballistic shot solves the flat arc to `at`, or with `lobber` the high one. */
  readonly arcing?: boolean;
  readonly lobber?: boolean;
}

export const SPAWN_KEYS = [
  'x',
  'y',
  'z',
  'owner',
  'team',
  'direction',
  'at',
  'velocity',
  'level',
  'arcing',
  'lobber',
];

/** Checks a spawn's options, and then, in a step of its own that throws nothing, makes the shot. */
export class Spawner {
  /** After `read`: the owner, or NONE. */
  owner = NONE;
  private level = 1;
  private readonly origin = new Vector();
  private readonly course = new Vector();
  private readonly engine: Engine;

  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** False if the owner is gone and there is no team to fall back on. */
  read(check: Arguments, definition: ProjectileDefinition, options: SpawnOptions): boolean {
    const { engine, course } = this;
    engine.groundPoint(check, 'options', options, this.origin);
    const { direction, at, velocity, team, owner, level } = check.options(options);
    const aims = +(direction !== undefined) + +(at !== undefined) + +(velocity !== undefined);
    if (aims !== 1) check.demand('exactly one of "direction", "at" and "velocity"', aims);
    if (at !== undefined) engine.groundPoint(check, 'at', at, course);
    else if (direction !== undefined) check.point('direction', direction, course);
    else if (check.point('velocity', velocity as Point, course).length > TOP_SPEED)
      this.checkSpeed(check, definition);
    checkArc(check, options);
    this.level = level === undefined ? 1 : check.level(level);
    this.owner = owner === undefined ? NONE : engine.actor(check, owner, 'owner');
    if (team !== undefined) check.text('team', team);
    else if (owner === undefined) check.demand('an "owner" or a "team"', team);
    return team !== undefined || this.owner !== NONE;
  }

  /** Returns the shot, or NONE. */
  launch(definition: ProjectileDefinition, options: SpawnOptions): number {
    const { owner } = this;
    const { core, fight, projectiles } = this.engine;
    const { casts, payloads } = fight;
    let team = core.bodies.Body.team[owner];
    if (options.team !== undefined) {
      team = projectiles.rehearsal.isRunning ? core.teams.peek(options.team) : core.teams.idOf(options.team);
    }
    const cast = casts.forSpawn(owner, team, this.level, definition.id);
    const launch = payloads.prepare(definition, cast);
    this.aim(launch, options, payloads.poolOf(definition).path.drops);
    const shot = payloads.launch(definition, launch, cast, NONE);
    casts.release(cast);
    return shot;
  }

  private checkSpeed(check: Arguments, definition: ProjectileDefinition): void {
    if (this.engine.fight.payloads.poolOf(definition).path.drops)
      check.number('the speed', this.course.length, 0, TOP_SPEED);
  }

  private aim(launch: Launch, { at, velocity, arcing, lobber }: SpawnOptions, drops: boolean): void {
    const { origin, course, owner } = this;
    const { heading, aim } = launch;
    // So that a direction is kept, whatever the lift does to the origin.
    if (drops) this.engine.projectiles.level.terrain.lift(origin);
    launch.origin.copy(origin);
    launch.lobs = lobber === true;
    launch.arcs = launch.lobs || arcing === true;
    if (velocity) launch.speed = course.length;
    if (at) heading.span(origin, course);
    else heading.copy(course);
    if (!(velocity || (drops && !at) ? heading.normalize() : heading.level(heading))) {
      if (owner === NONE) heading.clear().x = 1;
      else this.engine.core.bodies.face(owner, heading);
    }
    if (at) aim.copy(course);
    else {
      aim.x = origin.x + heading.x * FALLBACK_DISTANCE;
      aim.y = origin.y + heading.y * FALLBACK_DISTANCE;
      aim.z = origin.z + heading.z * FALLBACK_DISTANCE;
    }
  }
}

function checkArc(check: Arguments, { arcing, lobber, at }: SpawnOptions): void {
  if (arcing !== undefined) check.boolean('arcing', arcing);
  if (lobber !== undefined) check.boolean('lobber', lobber);
  if ((arcing || lobber) && at === undefined) check.refuse('at', at, 'the point that the arc is to reach');
}
