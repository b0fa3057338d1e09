import * as v from 'valibot';
import { finite, handle, whole } from '../../game/schemas.ts';
import type { Game } from '../../shell/scene.ts';
import { TOOLS } from './content.ts';
import { TARGETS } from './range.ts';

export const ARCS = ['flat', 'lobbed'] as const;
export type ArcName = (typeof ARCS)[number];

export const State = v.object({
  archer: handle,
  tool: v.picklist(TOOLS),
  arc: v.picklist(ARCS),
  aim: v.object({ x: finite, z: finite }),
  /** `seenAt` is the last time at which it stood. */
  targets: v.pipe(v.array(v.object({ actor: handle, seenAt: finite })), v.length(TARGETS.length)),
  /** Until the player takes over, the archer goes through a routine. */
  isPlayer: v.boolean(),
  routine: v.object({ step: whole(), since: finite }),
  hits: whole(),
  pickedUp: whole(),
  teleports: whole(),
});
export type State = v.InferOutput<typeof State>;

export type Archery = Game<State>;
