import type { ContentData } from '../content/types.ts';

export const arsenal = {} as const satisfies ContentData;
