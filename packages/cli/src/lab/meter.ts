import type { Combat, DamageEvent, Handle } from 'fusillade';

/** What was done to one team in one fight. */
export interface Reading {
  seconds: number;
  /** Health taken. */
  damage: number;
  /** Damage beyond the health that was left. */
  overkill: number;
  kills: number;
  /** The most seconds from a victim's first wound to its death. */
  slowestKill: number;
  /** When the team was first wiped out, or null if it never was. */
  clearedAt: number | null;
  /** Shots that hit, and shots that ended without a hit. Mortar shells touch nothing, and are neither. */
  hits: number;
  misses: number;
  peakProjectiles: number;
  /** Shots and procs that the engine's limits refused. */
  refused: number;
  /** Health taken, by the JSON of its cause. */
  causes: Map<string, number>;
}

interface Side
  extends Pick<
    Reading,
    'damage' | 'overkill' | 'kills' | 'slowestKill' | 'clearedAt' | 'hits' | 'misses' | 'causes'
  > {
  living: number;
}

/** Listens to a fight, and keeps its figures for each team. */
export class Meter {
  private readonly sides = new Map<string, Side>();
  private readonly actors = new Map<Handle, { side: Side; health: number; woundedAt?: number }>();
  /** The side that fired each shot that has yet to hit. */
  private readonly pending = new Map<Handle, Side>();
  private flying = 0;
  private peakProjectiles = 0;
  private refused = 0;
  private readonly start: number;
  private readonly combat: Combat;

  constructor(combat: Combat) {
    this.combat = combat;
    this.start = combat.time;
    const { events, content } = combat;
    events.on('damage', (event) => this.countDamage(event));
    events.on('heal', ({ target, amount }) => {
      const actor = this.actors.get(target);
      if (actor) actor.health += amount;
    });
    events.on('kill', ({ target, time }) => {
      const actor = this.actors.get(target);
      if (!actor) return;
      const { side, woundedAt = time } = actor;
      side.slowestKill = Math.max(side.slowestKill, time - woundedAt);
      side.kills++;
      if (--side.living === 0) side.clearedAt ??= time - this.start;
    });
    events.on('spawn', ({ projectile, name, team }) => {
      this.peakProjectiles = Math.max(this.peakProjectiles, ++this.flying);
      if (content.projectiles[name].path.type !== 'arc_mortar') this.pending.set(projectile, this.side(team));
    });
    events.on('hit', ({ projectile }) => this.settle(projectile, 'hits'));
    events.on('despawn', ({ projectile }) => {
      this.flying--;
      this.settle(projectile, 'misses');
    });
    events.on('overflow', ({ refused }) => {
      this.refused += refused;
    });
  }

  /** The teams that have taken damage. */
  get victims(): string[] {
    return [...this.sides].filter(([, { damage }]) => damage > 0).map(([team]) => team);
  }

  /** Call this between steps, after actors have come or gone. */
  takeRollCall(): void {
    for (const side of this.sides.values()) side.living = 0;
    for (const { actor, team, health, alive } of this.combat.actors()) {
      const side = this.side(team);
      if (!this.actors.has(actor)) this.actors.set(actor, { side, health });
      if (alive) side.living++;
    }
  }

  against(team: string): Reading {
    const { damage, overkill, kills, slowestKill, clearedAt, causes } = this.side(team);
    const others = [...this.sides].filter(([name]) => name !== team).map(([, side]) => side);
    return {
      seconds: this.combat.time - this.start,
      damage,
      overkill,
      kills,
      slowestKill,
      clearedAt,
      hits: others.reduce((sum, { hits }) => sum + hits, 0),
      misses: others.reduce((sum, { misses }) => sum + misses, 0),
      peakProjectiles: this.peakProjectiles,
      refused: this.refused,
      causes,
    };
  }

  private countDamage({ target, amount, cause, time }: DamageEvent): void {
    const actor = this.actors.get(target);
    if (!actor) return;
    const isOverkill = amount > actor.health && !this.combat.getActor(target)?.alive;
    const taken = isOverkill ? Math.max(0, actor.health) : amount;
    const { side } = actor;
    const key = JSON.stringify(cause);
    actor.woundedAt ??= time;
    actor.health -= taken;
    side.damage += taken;
    side.overkill += amount - taken;
    side.causes.set(key, (side.causes.get(key) ?? 0) + taken);
  }

  private settle(projectile: Handle, outcome: 'hits' | 'misses'): void {
    const side = this.pending.get(projectile);
    if (side) side[outcome]++;
    this.pending.delete(projectile);
  }

  private side(team: string): Side {
    let side = this.sides.get(team);
    if (!side) {
      side = {
        damage: 0,
        overkill: 0,
        kills: 0,
        slowestKill: 0,
        clearedAt: null,
        hits: 0,
        misses: 0,
        causes: new Map(),
        living: 0,
      };
      this.sides.set(team, side);
    }
    return side;
  }
}
