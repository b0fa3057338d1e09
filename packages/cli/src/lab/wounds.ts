import type { ActorState, Combat, Handle } from 'fusillade';

/** What became of the hero in one fight. */
export interface Wounds {
  /** Until its death, or the end of the fight. */
  survived: number;
  died: boolean;
  /** Health lost, without overkill. */
  taken: number;
  healed: number;
  /** By shields. */
  absorbed: number;
  blocks: number;
  /** Health lost, by the JSON of its cause, which starts with the attacker's type. */
  causes: Map<string, number>;
}

/** Listens to a fight, for what is done to the hero. Harm to its summons is not its own. */
export class WoundMeter {
  private readonly tally = { taken: 0, healed: 0, absorbed: 0, blocks: 0, causes: new Map<string, number>() };
  private diedAt: number | undefined;
  private health = 0;
  private readonly combat: Combat;
  private readonly hero: Handle;

  constructor(combat: Combat, hero: Handle) {
    this.combat = combat;
    this.hero = hero;
    const { events } = combat;
    const { tally } = this;
    // A shot can outlive the actor that fired it.
    const types = new Map<Handle | undefined, string>();
    events.on('actorAdded', ({ actor, type }) => types.set(actor, type));
    events.on('damage', ({ target, source, amount, absorbed, cause }) => {
      if (target !== hero) return;
      const taken = Math.min(amount, this.health);
      const key = JSON.stringify([types.get(source) ?? [], cause].flat());
      this.health -= taken;
      tally.taken += taken;
      tally.absorbed += absorbed;
      tally.causes.set(key, (tally.causes.get(key) ?? 0) + taken);
    });
    events.on('heal', ({ target, amount }) => {
      if (target !== hero) return;
      this.health += amount;
      tally.healed += amount;
    });
    events.on('block', ({ target }) => {
      if (target === hero) tally.blocks++;
    });
    events.on('kill', ({ target, time }) => {
      if (target === hero) this.diedAt = time;
    });
  }

  get isDead(): boolean {
    return this.diedAt !== undefined;
  }

  /** Call this before each step, since a change of `maxHealth` moves health with no event. */
  readHealth(): void {
    this.health = (this.combat.getActor(this.hero) as ActorState).health;
  }

  get wounds(): Wounds {
    return { survived: this.diedAt ?? this.combat.time, died: this.isDead, ...this.tally };
  }
}
