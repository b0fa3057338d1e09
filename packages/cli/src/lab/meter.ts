import type { ActorState, Combat, DamageEvent, Handle, KillEvent, SpawnEvent } from 'fusillade';
import type { Wounds } from './wounds.ts';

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
  /** What the team did to the hero, if that could die. */
  wounds?: Wounds;
  /** With `wounds`: the `damage` by the end of each whole second, since fights then differ in length. */
  damageBySecond?: number[];
}

interface Side
  extends Pick<
    Reading,
    'damage' | 'overkill' | 'kills' | 'slowestKill' | 'clearedAt' | 'hits' | 'misses' | 'causes'
  > {
  living: number;
  clearedInTick?: number;
}

interface Member {
  side: Side;
  health: number;
  /** Whether it is one of its side's `living`. */
  isCounted: boolean;
  woundedAt?: number;
}

/** Listens to a fight, and keeps its figures for each team. */
export class Meter {
  private readonly sides = new Map<string, Side>();
  private readonly actors = new Map<Handle, Member>();
  /** The side that fired each shot that has yet to hit. */
  private readonly pending = new Map<Handle, Side>();
  private flying = 0;
  private peakProjectiles = 0;
  private refused = 0;
  private readonly start: number;
  private readonly combat: Combat;
  private readonly credited: Handle | undefined;

  /** With `credited`, only the damage and kills of that actor and its summons count. */
  constructor(combat: Combat, credited?: Handle) {
    this.combat = combat;
    this.credited = credited;
    this.start = combat.time;
    const { events, content, components } = combat;
    // A fight that starts from a snapshot may have shots already.
    for (const name of Object.keys(content.projectiles)) {
      for (const entity of combat.liveProjectiles(name)) {
        const shot = combat.getProjectile(components.Entity.handle[entity]);
        if (shot) this.countShot(shot, shot.hits > 0);
      }
    }
    events.on('damage', (event) => this.countDamage(event));
    events.on('heal', ({ target, amount }) => {
      const actor = this.actors.get(target);
      if (actor) actor.health += amount;
    });
    events.on('kill', (event) => this.countKill(event));
    events.on('actorAdded', ({ actor, tick }) => {
      const state = this.actors.has(actor) ? undefined : combat.getActor(actor);
      if (!state) return;
      const { side, isCounted } = this.enrol({ ...state, health: state.maxHealth, alive: true });
      // What split as it died has not been wiped out.
      if (isCounted && side.clearedInTick === tick) side.clearedAt = null;
    });
    events.on('actorRemoved', ({ actor, time, tick }) => {
      const member = this.actors.get(actor);
      if (member) this.strikeOff(member, time, tick);
      this.actors.delete(actor);
    });
    events.on('spawn', (event) => this.countShot(event, false));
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

  living(team: string): number {
    return this.side(team).living;
  }

  /**
   * Learns of actors with no type, and of health that changed with no event. No damage or healing may be
   * waiting to be delivered, or it would be applied twice.
   */
  takeRollCall(): void {
    for (const side of this.sides.values()) side.living = 0;
    for (const state of this.combat.actors()) this.enrol(state);
  }

  /** A roll call of one actor, which may have been removed. */
  reread(actor: Handle): void {
    const member = this.actors.get(actor);
    if (member?.isCounted) member.side.living--;
    const state = this.combat.getActor(actor);
    if (state) this.enrol(state);
    else this.actors.delete(actor);
  }

  against(team: string): Reading {
    const { damage, overkill, kills, slowestKill, clearedAt, causes } = this.side(team);
    const others = [...this.sides].filter(([name]) => name !== team).map(([, side]) => side);
    return {
      // A scenario may have commands and no ticks.
      seconds: this.combat.time - this.start || 1 / this.combat.tickRate,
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

  private enrol({ actor, team, health, alive, summoner, targetable }: ActorState): Member {
    // A summon that cannot be fought would keep its side alive for ever.
    const isCounted = alive && (summoner === undefined || (targetable && health < Infinity));
    const member = { side: this.side(team), health, isCounted, woundedAt: this.actors.get(actor)?.woundedAt };
    this.actors.set(actor, member);
    if (isCounted) member.side.living++;
    return member;
  }

  private strikeOff(member: Member, time: number, tick: number): void {
    const { side, isCounted } = member;
    member.isCounted = false;
    if (!isCounted || --side.living > 0 || side.clearedAt !== null) return;
    side.clearedAt = time - this.start;
    side.clearedInTick = tick;
  }

  private counts(credit: Handle | undefined): boolean {
    return this.credited === undefined || credit === this.credited;
  }

  private countKill({ target, credit, time, tick }: KillEvent): void {
    const actor = this.actors.get(target);
    if (!actor) return;
    this.strikeOff(actor, time, tick);
    if (!this.counts(credit)) return;
    const { side, woundedAt = time } = actor;
    side.slowestKill = Math.max(side.slowestKill, time - woundedAt);
    side.kills++;
  }

  private countDamage({ target, credit, amount, cause, time }: DamageEvent): void {
    const actor = this.actors.get(target);
    if (!actor) return;
    const taken = Math.min(amount, actor.health);
    actor.health -= taken;
    if (!this.counts(credit)) return;
    const { side } = actor;
    const key = JSON.stringify(cause);
    actor.woundedAt ??= time;
    side.damage += taken;
    side.overkill += amount - taken;
    side.causes.set(key, (side.causes.get(key) ?? 0) + taken);
  }

  private countShot(
    { projectile, name, team }: Pick<SpawnEvent, 'projectile' | 'name' | 'team'>,
    hasHit: boolean,
  ): void {
    this.peakProjectiles = Math.max(this.peakProjectiles, ++this.flying);
    if (hasHit || this.combat.content.projectiles[name].path.type === 'arc_mortar') return;
    this.pending.set(projectile, this.side(team));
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
