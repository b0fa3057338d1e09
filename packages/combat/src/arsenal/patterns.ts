/** For aimed weapons. In the default fan, 10° apart, two shots pass either side of a distant target. */
export const TIGHT_FAN = { type: 'fan', spacingDegrees: 3 } as const;
