import { COUNT, NONE, Random, type Store, texts } from '@fusillade/ecs-core';
import type { Feature } from '@fusillade/skills';

/** The seed and the count of draws decide these counters, so they are saved, and only the count is hashed. */
export const GAME_RANDOM_COUNTERS = 'GameRandom';

/** What a game keeps in the fight: JSON by key and by actor, and random numbers. The simulation reads none of it. */
export class GameState implements Feature {
  readonly tables = { ActorData: { subsetOf: 'Body' } };
  /** Characters of JSON, in all. */
  length = 0;
  private readonly values;
  private readonly byActor;
  private readonly rowsByKey = new Map<string, number>();
  private readonly random: Random;
  private readonly draws;

  constructor(store: Store, seed: number | string) {
    this.values = store.table('GameData', { key: texts(), json: texts() });
    this.byActor = store.table('ActorData', { json: texts() });
    this.random = new Random(`game ${seed}`);
    store.counters(GAME_RANDOM_COUNTERS, this.random.state);
    this.draws = store.counters('GameDraws', { count: 0 }, { count: COUNT });
    store.afterRestore(() => this.index());
  }

  draw(): number {
    this.draws.count++;
    return this.random.next();
  }

  /** Here and below, no value is an empty text. */
  get(key: string): string {
    return this.values.columns.json[this.rowsByKey.get(key) ?? NONE];
  }

  set(key: string, json: string): void {
    const { values, rowsByKey } = this;
    this.length += json.length - this.get(key).length;
    const row = rowsByKey.get(key) ?? values.add();
    values.columns.key[row] = key;
    values.columns.json[row] = json;
    rowsByKey.set(key, row);
    if (json !== '') return;
    values.remove(row);
    rowsByKey.delete(key);
  }

  ofActor(actor: number): string {
    return this.byActor.rows.has(actor) ? this.byActor.columns.json[actor] : '';
  }

  setOnActor(actor: number, json: string): void {
    this.length += json.length - this.ofActor(actor).length;
    this.byActor.remove(actor);
    if (json === '') return;
    this.byActor.put(actor);
    this.byActor.columns.json[actor] = json;
  }

  actorRemoved(actor: number): void {
    this.setOnActor(actor, '');
  }

  private index(): void {
    this.rowsByKey.clear();
    this.length = 0;
    for (const row of this.values.rows) this.rowsByKey.set(this.values.columns.key[row], row);
    for (const { rows, columns } of [this.values, this.byActor])
      for (const row of rows) this.length += columns.json[row].length;
  }
}
