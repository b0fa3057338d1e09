import { setInt } from '../../ecs-core/kernels/columns';
import { Picked } from './tables';

/** Appends the shots whose bits are set, of the 32 from `base`, to the `count` already picked. Returns the new count. */
export function pick(base: i32, bits: i32, count: i32): i32 {
  let end = count;
  for (let rest = bits; rest !== 0; rest &= rest - 1) setInt(Picked.shot, end++, base + ctz(rest));
  return end;
}
