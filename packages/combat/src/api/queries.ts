import {
  type ActorHandle,
  type DamageGroup,
  EVERYONE,
  Finder,
  groupBits,
  NONE,
  type Place,
  Search,
  Vector,
  type WallHandle,
} from '@fusillade/ecs-core';
import { Sweep } from '@fusillade/level';
import { Arguments, type Point } from '../arguments.ts';
import type { Engine } from '../engine.ts';

type Needs = Pick<Engine, 'core' | 'level' | 'skills' | 'lookUp'>;

/** Which living actors count. With no `team`, all do. */
export interface ActorFilter {
  readonly team?: string;
  /** Seen from `team`. `enemies` if left out. */
  readonly hits?: Exclude<DamageGroup, 'others'>;
  /** An actor to skip, such as the one that is asking. */
  readonly except?: ActorHandle;
}

export interface RadiusQuery extends Point, ActorFilter {
  /** To the nearest point of a body, as for a blast. With no z, height does not count. */
  readonly radius: number;
}

export interface NearestQuery extends Point {
  readonly team: string;
  /** No limit if left out. With no z, height does not count. */
  readonly range?: number;
}

export interface RayQuery extends ActorFilter {
  readonly from: Point;
  readonly to: Point;
  /** Makes it as wide as a shot. */
  readonly radius?: number;
  /** If false, only walls stop it: a test of line of sight. */
  readonly actors?: boolean;
}

/** The place is the ray's centre at first contact. */
export interface RayHit extends Place {
  distance: number;
  /** Both are undefined for a tile or the ground. */
  actor: ActorHandle | undefined;
  wall: WallHandle | undefined;
}

export interface QueryApi {
  /** The living actors within a radius, in a fixed order. */
  actorsInRadius(query: RadiusQuery): ActorHandle[];
  /** The living, targetable enemy of a team whose edge is nearest to a point. */
  nearestEnemy(query: NearestQuery): ActorHandle | undefined;
  /** The first actor, wall, tile or ground on a line. Like a shot, it passes intangible actors and its team's walls. */
  raycast(query: RayQuery): RayHit | undefined;
}

export function queryApi({ core, level, skills, lookUp }: Needs): QueryApi {
  const { teams } = core;
  // A game's hook may ask while the engine's finder is in the middle of a search.
  const finder = new Finder(core);
  const { Entity } = core.entities;
  const { found, rays } = skills;
  const FILTER_KEYS = ['team', 'hits', 'except'];
  const inRadius = new Arguments('actorsInRadius', ['x', 'y', 'z', 'radius', ...FILTER_KEYS]);
  const nearest = new Arguments('nearestEnemy', ['x', 'y', 'z', 'team', 'range']);
  const casting = new Arguments('raycast', ['from', 'to', 'radius', 'actors', ...FILTER_KEYS]);
  const search = new Search();
  const sweep = new Sweep();
  const centre = new Vector();

  function begin(check: Arguments, name: string, point: Point, { team, hits, except }: ActorFilter): void {
    search.around(
      check.point(name, point, centre),
      team === undefined ? NONE : teams.peek(check.text('team', team)),
    );
    if (point.z === undefined) [search.bottom, search.top] = [-Infinity, Infinity];
    if (hits !== undefined)
      search.group = groupBits(check.choice('hits', hits, ['enemies', 'allies', 'all']));
    if (team === undefined && search.group !== EVERYONE && hits !== undefined) check.text('team', team);
    if (except !== undefined) search.except = lookUp.actor(check, except, 'except');
  }

  return {
    actorsInRadius(query) {
      begin(inRadius, 'query', inRadius.options(query), query);
      search.range = inRadius.length('radius', query.radius);
      const first = found.length;
      finder.all(search, found);
      const handles = Array.from(found.rows.subarray(first, found.length), (actor) => Entity.handle[actor]);
      found.length = first;
      return handles;
    },

    nearestEnemy(query) {
      begin(nearest, 'query', nearest.options(query), { team: nearest.text('team', query.team) });
      search.range = nearest.limit('range', query.range);
      search.picking = true;
      return Entity.handle[finder.nearest(search)] || undefined;
    },

    raycast(query) {
      const { from, to, radius = 0, actors = true } = casting.options(query);
      begin(casting, 'from', from, query);
      search.touching = true;
      sweep.reset();
      sweep.start.copy(centre);
      casting.point('to', to, sweep.end);
      sweep.radius = sweep.halfHeight = casting.length('radius', radius);
      sweep.team = search.team;
      sweep.meetsGround = level.terrain.exists || (sweep.start.z >= 0 && sweep.end.z < 0);
      const trace = rays.trace(sweep, search, Number(casting.boolean('actors', actors)));
      if (trace.actors.length === 0 && !trace.isBlocked) return undefined;
      const { x, y, z } = sweep.end;
      const actor = trace.actors.length > 0 ? Entity.handle[trace.actors.rows[0]] : undefined;
      return { x, y, z, distance: centre.distanceTo(sweep.end), actor, wall: sweep.wall || undefined };
    },
  };
}
