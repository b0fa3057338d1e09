import { Bounds, type Core, floats, NONE, NOT_NEGATIVE, RowSet, type Task } from '@fusillade/ecs-core';
import { Sweep } from '@fusillade/level';
import { BodySolid } from '../../collision/body-solid.ts';
import type { Despawns } from '../../lifecycle/despawns.ts';
import type { Shots } from '../../shots/shots.ts';
import type { RestIndex } from './rest-index.ts';

interface Needs {
  core: Pick<Core, 'agenda' | 'bodies' | 'clock' | 'entities' | 'store'>;
  shots: Shots;
  index: RestIndex;
  despawns: Despawns;
}

/** Actors that pick up resting shots, at the end of each tick, from all along the way that they went. */
export class Pickups implements Task {
  rank = -1;
  /** By actor. The reach is from the edge of its body. */
  readonly collectors;
  /** While a round is under way: the actor whose turn it is, and the shots that it has yet to be offered. */
  private collector = NONE;
  private readonly nearby = new RowSet();
  private readonly time = new Float64Array(1);
  private readonly bounds = new Bounds();
  private readonly sweep = new Sweep();
  private readonly body: BodySolid;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    const { core } = parts;
    this.parts = parts;
    this.collectors = core.store.table('Collector', {
      reach: floats(NOT_NEGATIVE),
      /** What the `pickupRadius` stat adds to that. */
      bonus: floats(),
    });
    core.store.addRules('Collector', { subsetOf: 'Body' });
    this.body = new BodySolid(core);
    core.store.afterRestore(() => {
      this.collector = NONE;
      this.nearby.clear();
    });
  }

  reachOf(collector: number): number {
    const { reach, bonus } = this.collectors.columns;
    return reach[collector] + bonus[collector];
  }

  /** At the start of a tick. */
  scheduleAll(): void {
    if (this.collectors.rows.size === 0) return;
    const { agenda, clock } = this.parts.core;
    this.time[0] = clock.tickEnd;
    agenda.add(this, this.time, 0, 0, 0);
  }

  /** Begins the tick's round. */
  run(): void {
    this.turnTo(0);
  }

  /** Takes one step of the round, if one is under way. One shot at a time, since a pickup can set off skills. */
  offerNext(): boolean {
    const { nearby, collector } = this;
    if (collector === NONE) return false;
    const shot = nearby.next(0);
    if (shot < 0) this.turnTo(collector + 1);
    else {
      nearby.delete(shot);
      this.offer(shot, collector);
    }
    return true;
  }

  /** Gives the turn to the first collector from `from` up. */
  private turnTo(from: number): void {
    const { bounds } = this;
    const { core, index } = this.parts;
    const actor = index.rows.size > 0 ? this.collectors.rows.next(from) : -1;
    this.collector = actor < 0 ? NONE : actor;
    if (!core.bodies.isAlive(this.collector)) return;
    core.bodies.enclose(actor, bounds).radius += this.reachOf(actor);
    index.gather(bounds, this.nearby);
  }

  private offer(shot: number, actor: number): void {
    const { sweep, body } = this;
    const { core, shots, despawns } = this.parts;
    const { pickup } = shots.channels;
    const item = shots.resting.has(shot) ? shots.settingsOf(shot).item : undefined;
    if (item === undefined) return;
    sweep.end.copy(sweep.start.read(shots.Position, shot));
    sweep.radius = sweep.halfHeight = this.reachOf(actor) + shots.Projectile.radius[shot];
    sweep.from = core.clock.tickStart;
    sweep.to = core.clock.tickEnd;
    body.actor = actor;
    if (!body.meets(sweep)) return;
    if (pickup.wanted)
      pickup.send({
        collector: core.entities.Entity.handle[actor],
        item,
        pickup: undefined,
        ...shots.describe(shot),
      });
    despawns.add(shot, 'collected');
  }
}
