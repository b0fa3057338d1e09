import { isPlainObject } from '@fusillade/ecs-core';
import { CONTENT_LIMITS } from './limits.ts';

/** Counts the values in definitions before they are read, and gives up as soon as a limit is passed. */
export class SizeGauge {
  private values = 0;

  get isOverfull(): boolean {
    return this.values > CONTENT_LIMITS.values;
  }

  /** Adds a definition. False if it is nested too deep, or the gauge is overfull. */
  admit(value: unknown, depth = 0): boolean {
    this.values++;
    if (this.isOverfull) return false;
    if (typeof value !== 'object' || value === null) return true;
    if (depth > CONTENT_LIMITS.depth) return false;
    return Object.entries(value).every(([key, item]) =>
      depth === 0 && key === 'meta' ? this.admitMeta(item) : this.admit(item, depth + 1),
    );
  }

  /** Only its first level is ever copied. */
  private admitMeta(meta: unknown): boolean {
    if (isPlainObject(meta)) this.values += Object.keys(meta).length;
    return !this.isOverfull;
  }
}
