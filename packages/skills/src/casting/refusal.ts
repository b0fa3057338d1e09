/** Why a cast was refused. `stale` is a caster or target that is gone, and `stunned` a `castRate` of 0. */
export type Refusal =
  | 'cooldown'
  | 'no_ammo'
  | 'not_held'
  | 'no_target'
  | 'out_of_range'
  | 'stunned'
  | 'condition'
  | 'overflow'
  | 'dead'
  | 'stale';
