import {
  Alarm,
  Bounds,
  Family,
  floats,
  ints,
  LEVEL,
  NONE,
  NOT_NEGATIVE,
  nodeIds,
  Pool,
  RowSet,
  SegmentCast,
  type Task,
  timedBy,
  Vector,
} from '@fusillade/ecs-core';
import { Landing } from '../../actors/landing.ts';
import type { SkillCore } from '../../assemble-core.ts';
import type { PickupDefinition } from '../../definitions/pickup.ts';
import type { Feature, Holding } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import type { Places } from '../../places.ts';
import { LyingPickups } from './lying.ts';

/** Of the proc budget. Dropping and collecting are counted, but never wait, so that no loot is lost. */
const PICKUPS_PER_UNIT = 4;

type Needs = Pick<
  SkillCore,
  'core' | 'level' | 'limits' | 'content' | 'projectiles' | 'casts' | 'invocations' | 'budget' | 'runner'
>;

/** Things that lie about until a collector comes near, and then fly to it. They are entities, as shots are. */
export class Loot implements Feature {
  readonly actions = ['dropPickups'] as const;
  readonly tables: Feature['tables'] = {
    Pickup: { definitions: { id: 'pickup' }, family: { poolOf: () => this.pool } },
  };
  readonly holdings: Holding[] = [
    {
      kind: 'pickup',
      table: 'Pickup',
      field: 'id',
      handleOf: (pickup) => this.parts.core.entities.Entity.handle[pickup],
      drop: (pickup) => this.remove(pickup),
    },
  ];
  readonly Pickup;
  readonly rows: RowSet;
  private readonly pool: Pool;
  readonly alarm: Alarm;
  /** The round at the end of each tick. */
  readonly task: Task = { rank: -1, scheduleAll: () => this.schedule(), run: () => this.runRound() };
  private readonly lying: LyingPickups;
  private readonly landing: Landing;
  private readonly flying = new RowSet();
  /** During a round: those that have been claimed, and those near one collector. */
  private readonly claimed = new RowSet();
  private readonly near = new RowSet();
  private readonly time = new Float64Array(1);
  private readonly bounds = new Bounds();
  private readonly segment = new SegmentCast();
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    const { core } = parts;
    const family = new Family(core.store);
    this.parts = parts;
    this.landing = new Landing(core.bodies, parts.level);
    this.pool = new Pool(family);
    this.rows = family.rows;
    this.Pickup = family.component('Pickup', {
      /** Its definition. */
      id: nodeIds(),
      level: ints(LEVEL),
      radius: floats(NOT_NEGATIVE),
      /** When it expires, unless it is in flight. */
      dueAt: floats(),
      /** In flight: its collector's handle, and when it gets there. */
      collector: floats(),
      arrivesAt: floats(),
    });
    this.lying = new LyingPickups(core.entities.Position, this.Pickup);
    this.alarm = new Alarm(core, timedBy({ rows: this.lying.rows, columns: this.Pickup }), (pickup) =>
      this.remove(pickup),
    );
    core.store.afterRestore(() => {
      this.lying.clear();
      this.flying.clear();
      for (const pickup of this.rows)
        (this.Pickup.collector[pickup] === NONE ? this.lying : this.flying).add(pickup);
    });
  }

  definitionOf(pickup: number): PickupDefinition {
    return this.parts.content.node(this.Pickup.id[pickup]);
  }

  /** The pickup that a handle names, or NONE. */
  find(handle: number): number {
    const pickup = this.parts.core.entities.handles.find(handle);
    return this.rows.has(pickup) ? pickup : NONE;
  }

  /** Leaves pickups on what is below `use.spot`, at the cast's level. */
  dropPickups(use: EffectInvocation, definition: PickupDefinition, count = 1): void {
    const { budget, casts } = this.parts;
    const place = this.land(this.place.copy(use.spot));
    budget.spend(use, (count / PICKUPS_PER_UNIT) | 0);
    for (let i = 0; i < count; i++) this.drop(definition, casts.Cast.level[use.cast], place);
  }

  /** NONE at the limit. */
  drop(definition: PickupDefinition, level: number, place: Vector): number {
    const { Pickup } = this;
    const { entities, clock, overflow } = this.parts.core;
    if (this.rows.size >= this.parts.limits.maxPickups) {
      overflow.refused.maxPickups++;
      return NONE;
    }
    const { radius, lifetime = Infinity } = definition.at(level);
    const pickup = entities.claim(this.pool);
    place.write(entities.Position, pickup);
    place.write(entities.PreviousPosition, pickup);
    Pickup.id[pickup] = definition.id;
    Pickup.level[pickup] = level;
    Pickup.radius[pickup] = radius;
    Pickup.dueAt[pickup] = clock.now + lifetime;
    this.putDown(pickup);
    return pickup;
  }

  remove(pickup: number): void {
    if (this.flying.has(pickup)) this.flying.delete(pickup);
    else this.lying.remove(pickup);
    this.parts.core.entities.release(this.pool, pickup);
  }

  groundChanging(places: Places[], bounds: Bounds | undefined): void {
    const { near, lying } = this;
    const { Position, PreviousPosition } = this.parts.core.entities;
    near.clear();
    if (bounds && lying.rows.size > 0) lying.gather(bounds, near);
    const rows = [...(bounds ? near : lying.rows)];
    places.push({ points: Position, rows }, { points: PreviousPosition, rows });
  }

  private land(place: Vector): Vector {
    return this.landing.land(place, this.parts.projectiles.pickups.collectors.rows);
  }

  private putDown(pickup: number): void {
    const { Pickup } = this;
    Pickup.collector[pickup] = Pickup.arrivesAt[pickup] = 0;
    Pickup.dueAt[pickup] = Math.max(Pickup.dueAt[pickup], this.parts.core.clock.now);
    this.flying.delete(pickup);
    this.lying.add(pickup);
    this.alarm.schedule(pickup);
  }

  private schedule(): void {
    const { agenda, clock } = this.parts.core;
    this.time[0] = clock.tickEnd;
    // A collector may have something to collect by the end of the tick.
    if (this.rows.size + this.parts.projectiles.pickups.collectors.rows.size > 0)
      agenda.add(this.task, this.time, 0, 0, 0);
  }

  private runRound(): void {
    const { flying, claimed } = this;
    const { rows } = this.parts.projectiles.pickups.collectors;
    claimed.clear();
    for (let actor = rows.next(0); actor >= 0; actor = rows.next(actor + 1)) this.attract(actor);
    for (let pickup = claimed.next(0); pickup >= 0; pickup = claimed.next(pickup + 1)) {
      this.lying.remove(pickup);
      flying.add(pickup);
    }
    for (let pickup = flying.next(0); pickup >= 0; pickup = flying.next(pickup + 1)) this.fly(pickup);
  }

  /** Claims what came within a collector's reach anywhere along its way. Of two collectors, the nearer has it. */
  private attract(actor: number): void {
    const { claimed, segment, Pickup } = this;
    const { core, projectiles } = this.parts;
    const { bodies, clock, entities } = core;
    if (!bodies.isAlive(actor)) return;
    const { Body, Motion, Position } = bodies;
    const reach = projectiles.pickups.reachOf(actor);
    bodies.enclose(actor, this.bounds).radius += reach;
    this.near.clear();
    this.lying.gather(this.bounds, this.near);
    segment.travel.x = Motion.x[actor] * clock.tickSeconds;
    segment.travel.y = Motion.y[actor] * clock.tickSeconds;
    segment.halfWidth = Body.halfWidth[actor];
    segment.halfDepth = Body.halfDepth[actor];
    for (let pickup = this.near.next(0); pickup >= 0; pickup = this.near.next(pickup + 1)) {
      segment.start.x = Position.x[actor] - Position.x[pickup];
      segment.start.y = Position.y[actor] - Position.y[pickup];
      segment.start.z = Position.z[actor] - Position.z[pickup];
      segment.top = reach + Pickup.radius[pickup];
      segment.bottom = -segment.top - Body.height[actor];
      segment.radius = segment.top + Body.radius[actor];
      if (!segment.solve() || this.hasNearerCollector(pickup, actor)) continue;
      Pickup.collector[pickup] = entities.Entity.handle[actor];
      Pickup.arrivesAt[pickup] = clock.now + this.definitionOf(pickup).at(Pickup.level[pickup]).flightTime;
      claimed.add(pickup);
    }
  }

  private hasNearerCollector(pickup: number, actor: number): boolean {
    const rival = this.parts.core.bodies.findIn(this.Pickup.collector, pickup);
    return rival !== NONE && this.distance(pickup, rival) <= this.distance(pickup, actor);
  }

  private distance(pickup: number, actor: number): number {
    const { bodies } = this.parts.core;
    const { x, y } = bodies.Position;
    const { place } = this;
    bodies.locate(actor, place);
    return Math.sqrt(
      (place.x - x[pickup]) * (place.x - x[pickup]) + (place.y - y[pickup]) * (place.y - y[pickup]),
    );
  }

  /** It covers the tick's share of the time that is left, so it arrives on time however its collector runs. */
  private fly(pickup: number): void {
    const { place, Pickup } = this;
    const { bodies, clock, entities } = this.parts.core;
    const { Position, PreviousPosition } = entities;
    const collector = bodies.findIn(Pickup.collector, pickup);
    place.read(Position, pickup).write(PreviousPosition, pickup);
    if (!bodies.isAlive(collector)) {
      Position.z[pickup] = PreviousPosition.z[pickup] = this.land(place).z;
      this.putDown(pickup);
      return;
    }
    const left = Pickup.arrivesAt[pickup] - clock.now;
    const share = left > clock.slack ? clock.tickSeconds / (left + clock.tickSeconds) : 1;
    bodies.locate(collector, place);
    Position.x[pickup] += (place.x - Position.x[pickup]) * share;
    Position.y[pickup] += (place.y - Position.y[pickup]) * share;
    Position.z[pickup] += (place.z - Position.z[pickup]) * share;
    if (share === 1) this.collect(pickup, collector);
  }

  private collect(pickup: number, collector: number): void {
    const { core, projectiles, casts, invocations, budget, runner } = this.parts;
    const { handle } = core.entities.Entity;
    const definition = this.definitionOf(pickup);
    const level = this.Pickup.level[pickup];
    const { name } = definition;
    const { pickup: channel } = projectiles.shots.channels;
    if (channel.wanted) {
      const place = this.place.read(core.entities.Position, pickup);
      channel.send({
        projectile: handle[pickup],
        name,
        ...place,
        collector: handle[collector],
        item: name,
        pickup: name,
      });
    }
    this.remove(pickup);
    const { effects } = definition.at(level);
    if (effects.length === 0) {
      budget.chargeUpkeep(1 / PICKUPS_PER_UNIT, collector);
      return;
    }
    const use = invocations.open(casts.begin(collector, NONE, level, definition.id));
    invocations.standAt(use, collector);
    invocations.setTarget(use, collector);
    use.anchored = true;
    budget.charge(use.cast);
    runner.runAll(effects, use);
    invocations.close();
  }
}
