import { FAN_DEFAULTS, fan } from '../../patterns/fan.ts';
import type { Placement } from '../../patterns/pattern.ts';
import { SCATTER_DEFAULTS, scatter } from '../../patterns/scatter.ts';
import type { FireSettings } from './fields.ts';

/** The most shots in one volley, however the stats add up. */
export const LARGEST_VOLLEY = 10_000;

type Patterns = FireSettings['pattern'];

export function isRain({ pattern }: FireSettings): boolean {
  for (let i = 0; i < pattern.length; i++) if (pattern[i].kind.falls) return true;
  return false;
}

/** A pattern's own `count`, or 0. */
function countOf(pattern: Patterns[number], level: number): number {
  return (pattern.kind.nests && (pattern.at(level) as { count?: number }).count) || 0;
}

/** The last pattern's `count` if every pattern has one, or else 0. `projectileCount` adds to it, so that added shots spread out. */
export function innermostCount(patterns: Patterns, level: number): number {
  let count = 0;
  for (let i = 0; i < patterns.length && (i === 0 || count > 0); i++) count = countOf(patterns[i], level);
  return count;
}

/** How many times the other counts repeat the volley's own shots. */
export function repeatsOf(patterns: Patterns, level: number): number {
  const end = patterns.length - (innermostCount(patterns, level) > 0 ? 1 : 0);
  let repeats = 1;
  for (let i = 0; i < end; i++)
    repeats = Math.min(LARGEST_VOLLEY, repeats * (countOf(patterns[i], level) || 1));
  return repeats;
}

/** Places one of the volley's own shots, in one of its `repeats`. */
export function arrange(
  shot: Placement,
  patterns: Patterns,
  level: number,
  repeat: number,
  repeats: number,
): void {
  const end = repeats === 1 ? 0 : patterns.length - (innermostCount(patterns, level) > 0 ? 1 : 0);
  for (let i = 0, stride = repeats; i < patterns.length; i++) {
    const { index, count, degrees, forward, side } = shot;
    const places = i < end ? countOf(patterns[i], level) : 0;
    if (places > 0) {
      stride /= places;
      shot.index = Math.floor(repeat / stride) % places;
      shot.count = places;
    }
    patterns[i].kind.place(shot, patterns[i].at(level));
    if (places > 0) {
      shot.index = index;
      shot.count = count;
    }
    if (repeats === 1 || (forward === 0 && side === 0)) continue;
    // A nested shot turns about the place that it has been given, and not about the caster.
    shot.angle.turns = (shot.degrees - degrees) / 360;
    const { sin, cos } = shot.angle.resolve();
    shot.forward += forward * (cos - 1) + side * sin;
    shot.side += side * (cos - 1) - forward * sin;
  }
  if (patterns.length > 0) return;
  if (shot.lands) scatter.place(shot, SCATTER_DEFAULTS);
  else fan.place(shot, FAN_DEFAULTS);
}
