import { type Core, floats, ints, Table, Vector } from '@fusillade/ecs-core';
import { Lead } from '../../flight/lead.ts';
import { type Legs, Moment } from '../../flight/legs.ts';
import type { Shots } from '../../shots/shots.ts';
import type { Kernels } from '../../stages/kernels.ts';

/** Few enough shots that their columns stay in the cache from one pass to the next. */
const BATCH = 64;

/** By shot: whether it leads its target, and the sine and cosine of half the angle that it can turn in a tick. */
interface Agility {
  leads: Int32Array;
  halfSin: Float64Array;
  halfCos: Float64Array;
}

/**
 * Turns shots by swinging each one's whole leg about where it is, which works on any path that allows it.
 * A turn is a long chain of roots and divisions. In three short passes, the processor overlaps those of several shots.
 */
export class Steering {
  private count = 0;
  readonly table = new Table({
    shot: ints(),
    target: ints(),
    /** The horizontal unit heading, and the speed along it. */
    x: floats(),
    y: floats(),
    speed: floats(),
    /** From the shot to the point that it should head for. */
    aimX: floats(),
    aimY: floats(),
    /** Of the turn. `cos` is NaN if there is to be none. */
    cos: floats(),
    sin: floats(),
  });
  private readonly lead = new Lead();
  private readonly arrival = new Vector();
  private readonly moment = new Moment();
  private readonly parts: { core: Pick<Core, 'bodies' | 'clock' | 'store'>; shots: Shots; legs: Legs };
  private readonly agility: Agility;

  constructor(parts: Steering['parts'], agility: Agility) {
    this.parts = parts;
    this.agility = agility;
    this.table.reserve(BATCH);
    parts.core.store.afterRestore(() => {
      this.count = 0;
    });
  }

  get isFull(): boolean {
    return this.count === BATCH;
  }

  /** The turn is made by the next `flush`, which must come once it `isFull`. */
  add(shot: number, target: number): void {
    const { columns } = this.table;
    columns.shot[this.count] = shot;
    columns.target[this.count++] = target;
  }

  /** `kernels` may make the turns only at the start of a tick, and if none of the shots has a bend. */
  flush(kernels?: Kernels): void {
    if (!kernels?.steer(this.count)) {
      this.aim();
      this.chooseTurns();
      this.swing();
    }
    this.count = 0;
  }

  private aim(): void {
    const { lead, count } = this;
    const { from, to, velocity } = lead;
    const queue = this.table.columns;
    const { Flight, Position } = this.parts.shots;
    const { bodies, clock } = this.parts.core;
    for (let i = 0; i < count; i++) {
      const shot = queue.shot[i];
      const x = Flight.headingX[shot];
      const y = Flight.headingY[shot];
      const levelShare = Math.sqrt(x * x + y * y);
      queue.x[i] = x / levelShare;
      queue.y[i] = y / levelShare;
      queue.speed[i] = lead.speed =
        levelShare * (Flight.speed[shot] + Flight.acceleration[shot] * (clock.now - Flight.since[shot]));
      from.x = Position.x[shot];
      from.y = Position.y[shot];
      bodies.locate(queue.target[i], to);
      bodies.travel(queue.target[i], velocity);
      if (this.agility.leads[shot] === 1) lead.intercept();
      if (Flight.bend[shot] > 0 && levelShare > 0) this.allowForCurve(i);
      // One that flies straight up or down has no way to turn.
      queue.aimX[i] = levelShare > 0 ? to.x - from.x : 0;
      queue.aimY[i] = levelShare > 0 ? to.y - from.y : 0;
    }
  }

  /** Shifts `lead.to` against the way that a shot will have swung aside by the time it gets there. */
  private allowForCurve(i: number): void {
    const { arrival, moment } = this;
    const { from, to, speed } = this.lead;
    const { legs, shots, core } = this.parts;
    const { shot, x, y } = this.table.columns;
    const ahead = (to.x - from.x) * x[i] + (to.y - from.y) * y[i];
    if (ahead <= 0 || speed <= 0) return;
    moment.time = Math.min(core.clock.now + ahead / speed, shots.Flight.until[shot[i]]);
    legs.locate(shot[i], moment, arrival);
    const aside = (arrival.y - from.y) * x[i] - (arrival.x - from.x) * y[i];
    to.x += aside * y[i];
    to.y -= aside * x[i];
  }

  private chooseTurns(): void {
    const queue = this.table.columns;
    const { Projectile } = this.parts.shots;
    const { bodies, clock } = this.parts.core;
    for (let i = 0; i < this.count; i++) {
      const shot = queue.shot[i];
      const halfSin = this.agility.halfSin[shot];
      const x = queue.aimX[i];
      const y = queue.aimY[i];
      const distance = Math.sqrt(x * x + y * y);
      const ahead = x * queue.x[i] + y * queue.y[i];
      const aside = y * queue.x[i] - x * queue.y[i];
      const mostCos = 1 - 2 * halfSin * halfSin;
      queue.cos[i] = distance > 0 ? ahead / distance : Number.NaN;
      queue.sin[i] = aside / distance;
      if (distance === 0 || ahead >= distance * mostCos) continue;
      // A target inside the turning circle would be orbited for ever, so fly on until it is outside.
      const halfCos = this.agility.halfCos[shot];
      const radius = (queue.speed[i] * clock.tickSeconds) / (2 * halfSin);
      const along = ahead + radius * halfSin;
      const across = Math.abs(aside) - radius * halfCos;
      const reach = 0.5 * (Projectile.radius[shot] + bodies.Body.radius[queue.target[i]]);
      queue.cos[i] = Math.sqrt(along * along + across * across) >= radius - reach ? mostCos : Number.NaN;
      queue.sin[i] = (2 - 4 * +(aside < 0)) * halfSin * halfCos;
    }
  }

  private swing(): void {
    const queue = this.table.columns;
    const { Position, Flight } = this.parts.shots;
    const { originX, originY, headingX, headingY, headingZ } = Flight;
    for (let i = 0; i < this.count; i++) {
      const shot = queue.shot[i];
      const cos = queue.cos[i];
      const sin = queue.sin[i];
      if (Number.isNaN(cos)) continue;
      const backX = originX[shot] - Position.x[shot];
      const backY = originY[shot] - Position.y[shot];
      originX[shot] = Position.x[shot] + backX * cos - backY * sin;
      originY[shot] = Position.y[shot] + backX * sin + backY * cos;
      const x = headingX[shot] * cos - headingY[shot] * sin;
      const y = headingX[shot] * sin + headingY[shot] * cos;
      const z = headingZ[shot];
      const length = Math.sqrt(x * x + y * y + z * z);
      headingX[shot] = x / length;
      headingY[shot] = y / length;
      headingZ[shot] = z / length;
    }
  }
}
