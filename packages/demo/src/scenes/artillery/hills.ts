import { createCombat, defineContent, type TerrainOptions } from 'fusillade';
import { createNoise2D } from 'simplex-noise';

export const FIELD_WIDTH = 1000;
/** The hills run on this far past each side of the field. */
const MARGIN = 600;
const SPACING = 4;

/** Three octaves of noise, and a rise in the middle to shoot over. */
export function hills(seed: number): TerrainOptions {
  // From an empty fight's random numbers, so that a seed gives the same hills whatever has been played.
  const noise = createNoise2D(createCombat({ content: defineContent({}), seed }).random);
  const heights = Array.from({ length: (FIELD_WIDTH + 2 * MARGIN) / SPACING + 1 }, (_, i) => {
    const x = i * SPACING - MARGIN;
    const rise = 80 * Math.exp(-(((x - FIELD_WIDTH / 2) / 150) ** 2));
    return 135 + rise + 48 * noise(x / 460, 0.5) + 16 * noise(x / 150, 10) + 3 * noise(x / 40, 20);
  });
  return { heights, x: -MARGIN, spacing: SPACING, bedrock: 10 };
}
