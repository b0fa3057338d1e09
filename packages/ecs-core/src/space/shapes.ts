/** An axis-aligned box with rounded corners, in the ground plane. */
export class Bounds {
  x = 0;
  y = 0;
  halfWidth = 0;
  halfDepth = 0;
  radius = 0;
}

/** A disc that moves along a line, in the ground plane. */
export class Capsule {
  /** The middle. */
  x = 0;
  y = 0;
  /** From the middle to one end. */
  halfX = 0;
  halfY = 0;
  /** The radius about that line, and of the disc round the whole. */
  radius = 0;
  reach = 0;
}

/** max(0, value), without a branch. */
export const positivePart = (value: number): number => (value + Math.abs(value)) * 0.5;
