import { NONE, Vector } from '@fusillade/ecs-core';
import { Launch, planLaunch, TOP_SPEED } from '@fusillade/projectiles';
import type { ProjectileDefinition } from '@fusillade/skills';
import type { Arguments, Point } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import { aimLaunch, type CourseKind, headLaunch, Shooter, type Side } from './shooter.ts';

type Needs = Pick<Engine, 'core' | 'level' | 'projectiles' | 'skills' | 'guard' | 'lookUp'>;

/** With no z it starts on the ground. */
export type SpawnOptions = Point & Side & Course & { readonly level?: number };

/** Exactly one of the three. */
type Course = {
  /** A ballistic shot solves the flat arc to `at`, or with `lobber` the high one. */
  readonly arcing?: boolean;
  readonly lobber?: boolean;
} & (
  | {
      /** Only a ballistic shot uses its z. */
      readonly direction: Point;
      readonly at?: undefined;
      readonly velocity?: undefined;
    }
  | { readonly at: Point; readonly direction?: undefined; readonly velocity?: undefined }
  | {
      /** It overrides the path's speed. */
      readonly velocity: Point;
      readonly direction?: undefined;
      readonly at?: undefined;
    }
);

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
  readonly shooter: Shooter;
  private readonly origin = new Vector();
  private readonly course = new Vector();
  private kind: CourseKind = 'direction';
  /** The shot that the next spawn may repeat, and its launch. They hold only for the command of that number. */
  private readonly model = { shot: NONE, launch: new Launch(), projectile: NONE, command: -1 };
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.shooter = new Shooter(parts);
  }

  /** False if the owner is gone and there is no team to fall back on. */
  read(check: Arguments, definition: ProjectileDefinition, options: SpawnOptions): boolean {
    const { parts, course } = this;
    parts.lookUp.groundPoint(check, 'options', options, this.origin);
    const { direction, at, velocity } = check.options(options);
    const aims = +(direction !== undefined) + +(at !== undefined) + +(velocity !== undefined);
    if (aims !== 1) check.demand('exactly one of "direction", "at" and "velocity"', aims);
    if (at !== undefined) parts.lookUp.groundPoint(check, 'at', at, course);
    else if (direction !== undefined) check.point('direction', direction, course);
    else if (check.point('velocity', velocity as Point, course).length > TOP_SPEED)
      this.checkSpeed(check, definition);
    this.kind = at ? 'at' : velocity ? 'velocity' : 'direction';
    checkArc(check, options);
    return this.shooter.read(check, options);
  }

  /** Returns the shot, or NONE. */
  launch(definition: ProjectileDefinition, options: SpawnOptions, preview?: number[]): number {
    const { parts, shooter } = this;
    const { casts, payloads } = parts.skills;
    const { arcing, lobber } = options;
    const pool = payloads.poolOf(definition);
    const source = shooter.open(definition, preview);
    const launch = payloads.prepare(definition, source.cast);
    launch.origin.copy(this.origin);
    launch.lobs = lobber === true;
    launch.arcs = launch.lobs || arcing === true;
    aimLaunch(parts, pool, launch, this.kind, this.course, shooter.owner);
    if (planLaunch(pool, launch)) parts.projectiles.spawner.add(launch);
    const made = payloads.flush(pool, launch, source);
    casts.release(source.cast);
    if (made.shots.length === 0) return NONE;
    const { model } = this;
    model.shot = made.shots.rows[0];
    model.launch = launch;
    model.projectile = definition.id;
    model.command = !preview && payloads.canRepeat(made) ? parts.guard.commands + 1 : -1;
    return model.shot;
  }

  /** After `read`: the short way, for a spawn like the one just before it. NONE if this one must take `launch`. */
  repeat(definition: ProjectileDefinition): number {
    const { parts, model } = this;
    if (model.command !== parts.guard.commands || model.projectile !== definition.id || !this.shooter.isSame)
      return NONE;
    const { launch } = model;
    launch.origin.copy(this.origin);
    if (!headLaunch(launch, this.kind, this.course, false)) return NONE;
    const shot = parts.skills.payloads.repeat(model.shot, launch);
    if (shot !== NONE) model.command++;
    return shot;
  }

  private checkSpeed(check: Arguments, definition: ProjectileDefinition): void {
    if (this.parts.skills.payloads.poolOf(definition).path.isThrown)
      check.number('the speed', this.course.length, 0, TOP_SPEED);
  }
}

function checkArc(check: Arguments, { arcing, lobber, at }: SpawnOptions): void {
  if (arcing !== undefined) check.boolean('arcing', arcing);
  if (lobber !== undefined) check.boolean('lobber', lobber);
  if ((arcing || lobber) && at === undefined) check.refuse('at', at, 'the point that the arc is to reach');
}
