import { Angle, floats, ints, NONE, Search, type Table, Vector } from '@fusillade/ecs-core';
import type { HomingSettings } from '../definition.ts';
import type { Launch } from '../launch.ts';
import type { Projectiles } from '../projectiles.ts';
import { Lead } from './lead.ts';

/** Seconds between searches for a shot that has found nobody, or whose target may have taken cover. */
const SEARCH_PERIOD = 0.1;

const homingColumns = () => ({
  /** A handle. */
  target: floats(),
  range: floats(),
  searchAt: floats(),
  leads: ints(),
  /** Of half the angle that it can turn in a tick. */
  halfSin: floats(),
  halfCos: floats(),
});

/** Steers shots by swinging the whole leg about where the shot is, so it works on any path that allows it. */
export class Homing {
  readonly table: Table<ReturnType<typeof homingColumns>>;
  private readonly lead = new Lead();
  private readonly search = new Search();
  private readonly angle = new Angle();
  private readonly heading = new Vector();
  private readonly arrival = new Vector();
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
    this.table = projectiles.feature('Homing', homingColumns());
  }

  /** A shot that homes already keeps what it has. */
  attach(shot: number, launch: Launch, settings: HomingSettings): void {
    const { table, angle } = this;
    if (table.rows.has(shot)) return;
    const { clock, entities } = this.projectiles.core;
    angle.turns = Math.min(0.5, settings.turnDegreesPerSecond / 360 / clock.tickRate) / 2;
    angle.resolve();
    table.put(shot);
    const { columns } = table;
    columns.target[shot] = entities.Entity.handle[launch.target];
    columns.range[shot] = settings.range ?? Infinity;
    columns.leads[shot] = Number(settings.lead);
    columns.halfSin[shot] = angle.sin;
    columns.halfCos[shot] = angle.cos;
  }

  retarget(shot: number, actor: number): void {
    if (this.table.rows.has(shot))
      this.table.columns.target[shot] = this.projectiles.core.entities.Entity.handle[actor];
  }

  steerAll(): void {
    const { rows } = this.table;
    for (let shot = rows.next(0); shot >= 0; shot = rows.next(shot + 1)) this.steerOne(shot);
  }

  steerOne(shot: number): void {
    const target = this.table.rows.has(shot) ? this.targetOf(shot) : NONE;
    if (target !== NONE) this.steer(shot, target);
  }

  private targetOf(shot: number): number {
    const { projectiles } = this;
    const { bodies, clock, finder, entities } = projectiles.core;
    const { target, range, searchAt } = this.table.columns;
    const search = projectiles.seek(shot, this.search);
    const current = bodies.findIn(target, shot);
    const kept = current !== NONE && finder.admits(search, current) ? current : NONE;
    if (kept !== NONE && search.sight === undefined) return kept;
    const hasLost = kept === NONE && target[shot] !== NONE;
    if (!hasLost && clock.now < searchAt[shot]) return kept;
    searchAt[shot] = clock.now + SEARCH_PERIOD;
    if (kept !== NONE && finder.sees(search, kept)) return kept;
    search.range = range[shot];
    // A target that has taken cover is given up only for one in the open.
    const found = finder.nearest(search) || kept;
    target[shot] = entities.Entity.handle[found];
    return found;
  }

  private steer(shot: number, target: number): void {
    const { lead, heading, angle, projectiles } = this;
    const { Flight, Projectile } = projectiles;
    const { bodies, clock } = projectiles.core;
    const { leads, halfSin, halfCos } = this.table.columns;
    projectiles.legs.readHeading(shot, heading);
    const levelShare = Math.sqrt(heading.x * heading.x + heading.y * heading.y);
    if (!heading.level(heading)) return;
    lead.from.read(projectiles.Position, shot);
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
    const { heading, arrival } = this;
    const { from, to, speed } = this.lead;
    const { legs, Flight, core } = this.projectiles;
    const ahead = (to.x - from.x) * heading.x + (to.y - from.y) * heading.y;
    if (ahead <= 0 || speed <= 0) return;
    legs.time = Math.min(core.clock.now + ahead / speed, Flight.until[shot]);
    legs.locate(shot, arrival);
    const aside = (arrival.y - from.y) * heading.x - (arrival.x - from.x) * heading.y;
    to.x += aside * heading.y;
    to.y -= aside * heading.x;
  }

  /** Turns the leg by `angle` about `lead.from`. */
  private swing(shot: number): void {
    const { angle, heading } = this;
    const { from } = this.lead;
    const { legs, Flight } = this.projectiles;
    const x = Flight.originX[shot] - from.x;
    const y = Flight.originY[shot] - from.y;
    Flight.originX[shot] = from.x + x * angle.cos - y * angle.sin;
    Flight.originY[shot] = from.y + x * angle.sin + y * angle.cos;
    legs.readHeading(shot, heading);
    angle.rotate(heading);
    heading.normalize();
    legs.setHeading(shot, heading);
  }
}
