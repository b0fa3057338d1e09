import { Angle, type Core, Vector } from '@fusillade/ecs-core';
import { Lead } from '../../flight/lead.ts';
import { readHeading, setHeading } from '../../flight/leg.ts';
import { type Legs, Moment } from '../../flight/legs.ts';
import type { Shots } from '../../shots/shots.ts';

/** By shot: whether it leads its target, and the sine and cosine of half the angle that it can turn in a tick. */
interface Agility {
  leads: Int32Array;
  halfSin: Float64Array;
  halfCos: Float64Array;
}

/** Turns a shot by swinging its whole leg about where it is, which works on any path that allows it. */
export class Steering {
  private readonly lead = new Lead();
  private readonly angle = new Angle();
  private readonly heading = new Vector();
  private readonly arrival = new Vector();
  private readonly moment = new Moment();
  private readonly parts: { core: Pick<Core, 'bodies' | 'clock'>; shots: Shots; legs: Legs };
  private readonly agility: Agility;

  constructor(parts: Steering['parts'], agility: Agility) {
    this.parts = parts;
    this.agility = agility;
  }

  steer(shot: number, target: number): void {
    const { lead, heading, angle } = this;
    const { Flight, Projectile, Position } = this.parts.shots;
    const { bodies, clock } = this.parts.core;
    const { leads, halfSin, halfCos } = this.agility;
    readHeading(Flight, shot, heading);
    const levelShare = Math.sqrt(heading.x * heading.x + heading.y * heading.y);
    if (!heading.level(heading)) return;
    lead.from.read(Position, shot);
    lead.speed =
      levelShare * (Flight.speed[shot] + Flight.acceleration[shot] * (clock.now - Flight.since[shot]));
    bodies.locate(target, lead.to);
    bodies.travel(target, lead.velocity);
    if (leads[shot] === 1) lead.intercept();
    if (Flight.bend[shot] > 0) this.allowForCurve(shot);

    const x = lead.to.x - lead.from.x;
    const y = lead.to.y - lead.from.y;
    const distance = Math.sqrt(x * x + y * y);
    if (distance === 0) return;
    const ahead = x * heading.x + y * heading.y;
    const aside = y * heading.x - x * heading.y;
    const mostCos = 1 - 2 * halfSin[shot] * halfSin[shot];
    if (ahead >= distance * mostCos) {
      angle.cos = ahead / distance;
      angle.sin = aside / distance;
    } else {
      // A target inside the turning circle would be orbited for ever, so fly on until it is outside.
      const radius = (lead.speed * clock.tickSeconds) / (2 * halfSin[shot]);
      const along = ahead + radius * halfSin[shot];
      const across = Math.abs(aside) - radius * halfCos[shot];
      const reach = 0.5 * (Projectile.radius[shot] + bodies.Body.radius[target]);
      if (!(Math.sqrt(along * along + across * across) >= radius - reach)) return;
      angle.cos = mostCos;
      angle.sin = (aside < 0 ? -2 : 2) * halfSin[shot] * halfCos[shot];
    }
    this.swing(shot);
  }

  /** Shifts `lead.to` against the way that the shot will have swung aside by the time it gets there. */
  private allowForCurve(shot: number): void {
    const { heading, arrival, moment } = this;
    const { from, to, speed } = this.lead;
    const { legs, shots, core } = this.parts;
    const ahead = (to.x - from.x) * heading.x + (to.y - from.y) * heading.y;
    if (ahead <= 0 || speed <= 0) return;
    moment.time = Math.min(core.clock.now + ahead / speed, shots.Flight.until[shot]);
    legs.locate(shot, moment, arrival);
    const aside = (arrival.y - from.y) * heading.x - (arrival.x - from.x) * heading.y;
    to.x += aside * heading.y;
    to.y -= aside * heading.x;
  }

  /** Turns the leg by `angle` about `lead.from`. */
  private swing(shot: number): void {
    const { angle, heading } = this;
    const { from } = this.lead;
    const { Flight } = this.parts.shots;
    const x = Flight.originX[shot] - from.x;
    const y = Flight.originY[shot] - from.y;
    Flight.originX[shot] = from.x + x * angle.cos - y * angle.sin;
    Flight.originY[shot] = from.y + x * angle.sin + y * angle.cos;
    readHeading(Flight, shot, heading);
    angle.rotate(heading);
    heading.normalize();
    setHeading(Flight, shot, heading);
  }
}
