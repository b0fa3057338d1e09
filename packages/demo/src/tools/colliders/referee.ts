import type { Combat, Handle, Place, ProjectileState } from 'fusillade';
import Matter from 'matter-js';
import type { Collider, Mirror } from './mirror.ts';

/** Of the actor's width. An overlap that is any shallower is a graze, on which the two may fairly differ. */
const TOLERANCE = 0.01;

export interface Miss extends Place {
  readonly projectile: string;
  readonly tick: number;
}

/** What is known of one shot. */
interface History {
  /** Actors that it has hit, that its parent may have, or that it was already inside when first seen. */
  readonly settled: Set<Handle>;
  /** False if it had hit someone before it was first seen, who might be anyone. */
  readonly isKnown: boolean;
  readonly volley: number | undefined;
}

/**
 * Flags overlaps that Matter sees and the engine did not report. Matter has no sweep, so it cannot
 * vouch for the engine's other hits, and it is asked only about this direction.
 */
export class Referee {
  readonly misses: Miss[] = [];
  private histories = new Map<Handle, History>();
  private hits: { projectile: Handle; target: Handle }[] = [];
  /** By volley, the actors that any of its shots has hit, since a volley may share its victims. */
  private readonly volleys = new Map<number, Set<Handle>>();
  /** An actor may be moved onto a shot after the sweep, so an overlap has one more tick in which to be reported. */
  private suspects: { shot: ProjectileState; actor: Handle; tick: number }[] = [];
  private readonly combat: Combat;
  private readonly mirror: Mirror;

  constructor(combat: Combat, mirror: Mirror) {
    this.combat = combat;
    this.mirror = mirror;
  }

  noteHit(hit: { projectile: Handle; target: Handle }): void {
    this.hits.push(hit);
  }

  /** After each tick, once the mirror is up to date. */
  judge(): void {
    const { combat } = this;
    const shots = this.mirror.shots.flatMap((collider) => {
      const shot = combat.getProjectile(collider.handle);
      return shot && this.canHit(shot) ? { shot, collider } : [];
    });
    this.rememberVolleys(shots.map(({ shot }) => shot));
    for (const { projectile, target } of this.hits) this.histories.get(projectile)?.settled.add(target);

    for (const { shot, actor, tick } of this.suspects) {
      const { projectile, name, x, y, z } = shot;
      const hasMet = combat.getProjectile(projectile) && combat.getActor(actor)?.alive;
      if (!hasMet || this.isSettled(shot, actor)) continue;
      this.misses.push({ projectile: name, x, y, z, tick });
      this.histories.get(projectile)?.settled.add(actor);
    }

    this.suspects = [];
    const inherited = this.victimsOfParents();
    this.histories = new Map(
      shots.map(({ shot, collider }) => [shot.projectile, this.examine(shot, collider, inherited)]),
    );
    this.hits = [];
  }

  private examine(shot: ProjectileState, collider: Collider, inherited: readonly Handle[]): History {
    const touched = this.mirror.actors
      .filter((actor) => overlaps(collider, actor))
      .map(({ handle }) => handle);
    const history = this.histories.get(shot.projectile);
    if (!history)
      return { settled: new Set([...touched, ...inherited]), isKnown: shot.hits === 0, volley: shot.volley };
    for (const actor of touched) {
      const isOwed = history.isKnown && this.isTarget(shot, actor) && !this.isSettled(shot, actor);
      if (isOwed) this.suspects.push({ shot, actor, tick: this.combat.tick });
    }
    return history;
  }

  /** A shot spares the victims of the one that it split from, which has just hit or ended, but is not named. */
  private victimsOfParents(): Handle[] {
    const ended = [...this.histories].filter(([shot]) => !this.combat.getProjectile(shot));
    return [...this.hits.map(({ target }) => target), ...ended.flatMap(([, { settled }]) => [...settled])];
  }

  /** Keeps the volleys that still have a shot in flight, and adds this tick's victims to them. */
  private rememberVolleys(shots: readonly ProjectileState[]): void {
    const live = new Set(shots.map(({ volley }) => volley));
    for (const volley of this.volleys.keys()) if (!live.has(volley)) this.volleys.delete(volley);
    for (const { projectile, target } of this.hits) {
      const volley = this.combat.getProjectile(projectile)?.volley ?? this.histories.get(projectile)?.volley;
      if (volley !== undefined) this.volleys.set(volley, (this.volleys.get(volley) ?? new Set()).add(target));
    }
  }

  private isSettled({ projectile, volley = 0 }: ProjectileState, actor: Handle): boolean {
    return Boolean(
      this.histories.get(projectile)?.settled.has(actor) || this.volleys.get(volley)?.has(actor),
    );
  }

  /** A mortar shell passes over everything, and a shot at rest is harmless. */
  private canHit({ name, state }: ProjectileState): boolean {
    return state === 'flying' && this.combat.content.projectiles[name].path.type !== 'arc_mortar';
  }

  /** The engine's own query says who is on which side, alliances included. */
  private isTarget({ name, team, owner }: ProjectileState, handle: Handle): boolean {
    const actor = this.combat.getActor(handle);
    if (!actor || actor.intangible || handle === owner) return false;
    const { hits: group = 'enemies' } = this.combat.content.projectiles[name];
    const hits = group === 'others' ? 'all' : group;
    return this.combat.actorsInRadius({ x: actor.x, y: actor.y, radius: 0, team, hits }).includes(handle);
  }
}

function overlaps(shot: Collider, actor: Collider): boolean {
  const { bounds } = actor.body;
  const tolerance = TOLERANCE * (bounds.max.x - bounds.min.x);
  if (shot.bottom > actor.top - tolerance || shot.top < actor.bottom + tolerance) return false;
  if (!Matter.Bounds.overlaps(shot.body.bounds, bounds)) return false;
  return (Matter.Collision.collides(shot.body, actor.body)?.depth ?? 0) > tolerance;
}
