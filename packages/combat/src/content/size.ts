import { isPlainObject } from '@fusillade/ecs-core';
import { CONTENT_LIMITS } from './limits.ts';

/** Counts the values in definitions before they are read, and gives up as soon as a limit is passed. */
export class ValueCounter {
  private values = 0;

  get isOverLimit(): boolean {
    return this.values > CONTENT_LIMITS.values;
  }

  /** Adds a definition. False if it is nested too deep, or there are now too many values. */
  add(value: unknown, depth = 0): boolean {
    this.values++;
    if (this.isOverLimit) return false;
    if (typeof value !== 'object' || value === null) return true;
    if (depth > CONTENT_LIMITS.depth) return false;
    return Object.entries(value).every(([key, item]) =>
      depth === 0 && key === 'meta' ? this.addMeta(item) : this.add(item, depth + 1),
    );
  }

  /** Only the top-level keys of `meta` are ever copied, so only they count. */
  private addMeta(meta: unknown): boolean {
    if (isPlainObject(meta)) this.values += Object.keys(meta).length;
    return !this.isOverLimit;
  }
}
