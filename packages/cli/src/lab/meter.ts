import type { ActorState, Combat, DamageEvent, Handle, KillEvent } from 'fusillade';
import { ShotMeter } from './shots.ts';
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
  /** When the team was first wiped out. Null if it never was, or with no kill by whoever is credited. */
  clearedAt: number | null;
  /** Shots that touched an enemy, and that did not. Mortar shells and shots with `hits: 'allies'` are neither. */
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

interface Side extends Pick<Reading, 'damage' | 'overkill' | 'kills' | 'slowestKill' | 'causes'> {
  living: number;
  /** Its first wipe-out. It is open until the team's next wave, since the dead may yet split. */
  wipeOut?: { seconds: number; tick: number; kills: number; isOpen: boolean };
}

interface Member {
  team: string;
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
  private readonly shots: ShotMeter;
  private refused = 0;
  private readonly start: number;
  private readonly combat: Combat;
  private readonly credited: Handle | undefined;

  /** With `credited`, only the damage and kills of that actor and its summons count. */
  constructor(combat: Combat, credited?: Handle) {
    this.combat = combat;
    this.credited = credited;
    this.start = combat.time;
    this.shots = new ShotMeter(combat, (actor) => this.actors.get(actor)?.team);
    const { events } = combat;
    events.on('damage', (event) => this.countDamage(event));
    events.on('heal', ({ target, amount }) => {
      const actor = this.actors.get(target);
      if (actor) actor.health += amount;
    });
    events.on('kill', (event) => this.countKill(event));
    events.on('actorAdded', ({ actor, summoner, tick }) => {
      const state = this.actors.has(actor) ? undefined : combat.getActor(actor);
      if (!state) return;
      const { side, isCounted } = this.enrol({ ...state, health: state.maxHealth, alive: true });
      const { wipeOut } = side;
      if (isCounted && wipeOut?.isOpen && (summoner !== undefined || wipeOut.tick === tick))
        side.wipeOut = undefined;
    });
    events.on('actorRemoved', ({ actor, time, tick }) => {
      const member = this.actors.get(actor);
      if (member) this.strikeOff(member, time, tick);
      this.actors.delete(actor);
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
    for (const { wipeOut, living } of this.sides.values()) if (wipeOut && living > 0) wipeOut.isOpen = false;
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
    const { damage, overkill, kills, slowestKill, wipeOut, causes } = this.side(team);
    const isEarned = wipeOut && (wipeOut.kills > 0 || this.credited === undefined);
    return {
      // A scenario may have commands and no ticks.
      seconds: this.combat.time - this.start || 1 / this.combat.tickRate,
      damage,
      overkill,
      kills,
      slowestKill,
      clearedAt: isEarned ? wipeOut.seconds : null,
      ...this.shots.against(team),
      peakProjectiles: this.shots.peak,
      refused: this.refused,
      causes,
    };
  }

  private enrol({ actor, team, health, alive, summoner, targetable }: ActorState): Member {
    // A summon that cannot be fought would keep its side alive for ever.
    const isCounted = alive && (summoner === undefined || (targetable && health < Infinity));
    const member = {
      team,
      side: this.side(team),
      health,
      isCounted,
      woundedAt: this.actors.get(actor)?.woundedAt,
    };
    this.actors.set(actor, member);
    if (isCounted) member.side.living++;
    return member;
  }

  private strikeOff(member: Member, time: number, tick: number): void {
    const { side, isCounted } = member;
    member.isCounted = false;
    if (isCounted && --side.living === 0)
      side.wipeOut ??= { seconds: time - this.start, tick, kills: side.kills, isOpen: true };
  }

  private counts(credit: Handle | undefined): boolean {
    return this.credited === undefined || credit === this.credited;
  }

  private countKill({ target, credit, time, tick }: KillEvent): void {
    const actor = this.actors.get(target);
    if (!actor) return;
    const { side, woundedAt = time } = actor;
    if (this.counts(credit)) {
      side.slowestKill = Math.max(side.slowestKill, time - woundedAt);
      side.kills++;
    }
    this.strikeOff(actor, time, tick);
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

  private side(team: string): Side {
    let side = this.sides.get(team);
    if (!side) {
      side = {
        damage: 0,
        overkill: 0,
        kills: 0,
        slowestKill: 0,
        causes: new Map(),
        living: 0,
      };
      this.sides.set(team, side);
    }
    return side;
  }
}
