import { floats, ints, LEVEL, MAX_LENGTH, NOT_NEGATIVE, nodeIds } from '@fusillade/ecs-core';

export const MOST_BEND = MAX_LENGTH * MAX_LENGTH;

export const projectileColumns = () => ({
  /** Its ProjectileID. */
  id: nodeIds(),
  level: ints(LEVEL),
  flags: ints(),
  team: ints(),
  /** A handle, which may have gone stale. */
  owner: floats(),
  /** For a shot with a `size`, that of the circle round its box. */
  radius: floats(NOT_NEGATIVE),
  expiresAt: floats(),
});

/**
 * The leg of its flight that a shot is on. A path gives a position relative to the origin and
 * heading, as a function of the time since the leg began.
 */
export const flightColumns = () => ({
  originX: floats(),
  originY: floats(),
  originZ: floats(),
  /** A unit vector. */
  headingX: floats(),
  headingY: floats(),
  headingZ: floats(),
  /** Along the heading, at the start of the leg. */
  speed: floats(),
  acceleration: floats(),
  /** The times at which the leg begins and ends. */
  since: floats(),
  until: floats(),
  /** The most that the shot accelerates, in any direction. It decides how finely a curve is swept. */
  bend: floats({ min: 0, max: MOST_BEND }),
});

/** For drawing only: how far above its `Position` a shell appears, now and a tick ago. 0 for other shots. */
export const arcColumns = () => ({ height: floats(), previousHeight: floats() });

export type ProjectileColumns = ReturnType<typeof projectileColumns>;
export type FlightColumns = ReturnType<typeof flightColumns>;
export type ArcColumns = ReturnType<typeof arcColumns>;
