interface Fading {
  /** Seconds. */
  age: number;
  lifetime: number;
}

/** A fixed number of short-lived things. When it is full, a new one takes the place of the oldest. */
export class FadingPool<Item extends object> {
  private readonly items: (Item & Fading)[];
  private next = 0;

  constructor(capacity: number, create: () => Item) {
    this.items = Array.from({ length: capacity }, () => ({ ...create(), age: 0, lifetime: 0 }));
  }

  /** It holds its last user's values, so the caller writes every field. */
  take(lifetime: number): Item {
    const item = this.items[this.next];
    this.next = (this.next + 1) % this.items.length;
    item.age = 0;
    item.lifetime = lifetime;
    return item;
  }

  /** Visits each live item with its progress from 0 to 1, and then ages it, so even a slow frame shows it once. */
  play(seconds: number, visit: (item: Item, progress: number) => void): void {
    for (const item of this.items) {
      if (item.age >= item.lifetime) continue;
      visit(item, item.age / item.lifetime);
      item.age += seconds;
    }
  }
}
