import type { Combat, Handle, SpawnEvent } from 'fusillade';

interface Tally {
  hits: number;
  misses: number;
  /** The most seconds that a shot has taken to hit. */
  slowestHit: number;
}

/** Listens to a fight, and counts the shots of each team that hit and that miss. */
export class ShotMeter {
  /** The most at once. */
  peak = 0;
  private flying = 0;
  private readonly tallies = new Map<string, Tally>();
  /** The shots that have yet to hit. */
  private readonly pending = new Map<Handle, { team: string; tally: Tally; firedAt: number }>();
  private readonly combat: Combat;

  constructor(combat: Combat, teamOf: (actor: Handle) => string | undefined) {
    this.combat = combat;
    const { events, content, components } = combat;
    // A fight that starts from a snapshot may have shots already.
    for (const name of Object.keys(content.projectiles)) {
      for (const entity of combat.liveProjectiles(name)) {
        const shot = combat.getProjectile(components.Entity.handle[entity]);
        if (shot) this.add({ ...shot, time: combat.time }, shot.hits > 0);
      }
    }
    events.on('spawn', (event) => this.add(event, false));
    events.on('hit', ({ projectile, target, time }) => {
      const shot = this.pending.get(projectile);
      if (!shot || teamOf(target) === shot.team) return;
      this.pending.delete(projectile);
      shot.tally.hits++;
      shot.tally.slowestHit = Math.max(shot.tally.slowestHit, time - shot.firedAt);
    });
    events.on('despawn', ({ projectile }) => {
      const shot = this.pending.get(projectile);
      this.flying--;
      this.pending.delete(projectile);
      if (shot) shot.tally.misses++;
    });
  }

  /** Of the other teams' shots. One that has flown for longer than any took to hit is a miss, or long lifetimes would flatter. */
  against(victim: string): { hits: number; misses: number } {
    let [hits, misses] = [0, 0];
    for (const [team, tally] of this.tallies) {
      if (team === victim) continue;
      hits += tally.hits;
      misses += tally.misses;
    }
    for (const { team, tally, firedAt } of this.pending.values())
      if (team !== victim && tally.hits > 0 && this.combat.time - firedAt > tally.slowestHit) misses++;
    return { hits, misses };
  }

  private add(
    { projectile, name, team, time }: Pick<SpawnEvent, 'projectile' | 'name' | 'team' | 'time'>,
    hasHit: boolean,
  ): void {
    this.peak = Math.max(this.peak, ++this.flying);
    const { path, hits } = this.combat.content.projectiles[name];
    if (hasHit || path.type === 'arc_mortar' || hits === 'allies') return;
    const tally = this.tallies.get(team) ?? { hits: 0, misses: 0, slowestHit: 0 };
    this.tallies.set(team, tally);
    this.pending.set(projectile, { team, tally, firedAt: time });
  }
}
