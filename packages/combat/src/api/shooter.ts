import { type ActorHandle, NONE, type Vector } from '@fusillade/ecs-core';
import type { Launch, ShotPool } from '@fusillade/projectiles';
import { FALLBACK_DISTANCE, type ProjectileDefinition, type ShotSource } from '@fusillade/skills';
import type { Arguments } from '../arguments.ts';
import type { Engine } from '../engine.ts';

type Needs = Pick<Engine, 'core' | 'level' | 'skills' | 'lookUp'>;

/** An `owner`, which lends its team and stats and gets the credit; or a `team`; or both. */
export type Side =
  | { readonly owner: ActorHandle; readonly team?: string }
  | { readonly owner?: ActorHandle; readonly team: string };

/** Who is behind a shot that the game makes with no skill. */
export class Shooter {
  /** After `read`: the owner, or NONE. */
  owner = NONE;
  /** After `read`: whether the owner, team and level are those of the read before. */
  isSame = false;
  private team: string | undefined = undefined;
  private level = 1;
  private readonly source: ShotSource = { cast: NONE, effect: undefined, preview: undefined };
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** False if the owner is gone and there is no team to fall back on. */
  read(check: Arguments, { owner, team, level }: Side & { level?: number }): boolean {
    const checkedLevel = level === undefined ? 1 : check.level(level);
    const actor = owner === undefined ? NONE : this.parts.lookUp.actor(check, owner, 'owner');
    if (team !== undefined) check.text('team', team);
    else if (owner === undefined) check.demand('an "owner" or a "team"', team);
    this.isSame = checkedLevel === this.level && actor === this.owner && team === this.team;
    this.level = checkedLevel;
    this.owner = actor;
    this.team = team;
    return team !== undefined || this.owner !== NONE;
  }

  /** The caller releases its cast. A preview names no new team. */
  open(definition: ProjectileDefinition, preview?: number[]): ShotSource {
    const { owner, team, source } = this;
    const { core, skills } = this.parts;
    let side = core.bodies.Body.team[owner];
    if (team !== undefined) side = preview ? core.teams.peek(team) : core.teams.idOf(team);
    source.cast = skills.payloads.castForSpawn(owner, side, this.level, definition.id);
    source.preview = preview;
    return source;
  }
}

export type CourseKind = 'at' | 'direction' | 'velocity';

/** Points a launch from its origin, and gives it a point to be fired at. With no direction it goes where its owner faces. */
export function aimLaunch(
  { core, level }: Pick<Engine, 'core' | 'level'>,
  { path }: ShotPool,
  launch: Launch,
  kind: CourseKind,
  course: Vector,
  owner: number,
): void {
  const { origin, heading, aim } = launch;
  // So that a direction is kept, whatever the lift does to the origin.
  if (path.hasGravity) level.terrain.lift(origin);
  if (!headLaunch(launch, kind, course, path.hasGravity)) {
    if (owner === NONE) heading.clear().x = 1;
    else core.bodies.face(owner, heading);
  }
  if (kind === 'at') aim.copy(course);
  else {
    aim.x = origin.x + heading.x * FALLBACK_DISTANCE;
    aim.y = origin.y + heading.y * FALLBACK_DISTANCE;
    aim.z = origin.z + heading.z * FALLBACK_DISTANCE;
  }
}

/** Sets a launch's heading and speed by a `course` of one of the three kinds. False if that gives no direction. */
export function headLaunch(launch: Launch, kind: CourseKind, course: Vector, hasGravity: boolean): boolean {
  const { origin, heading } = launch;
  launch.speed = kind === 'velocity' ? course.length : -1;
  if (kind === 'at') return heading.pointAlong(origin, course);
  return kind === 'velocity' || hasGravity ? heading.copy(course).normalize() : heading.setHorizontal(course);
}
