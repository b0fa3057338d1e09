import { float, int, setFloat, setInt } from '../../ecs-core/kernels/columns';
import { MOST_LOOKS } from '../src/separation/constants';
import { Cell, Contact, Disc, Pair, Scalar } from './tables';

/** It leaves the number of pairs in `Scalar.count`. */
export function pairUsual(firstDisc: i32, discs: i32, stride: i32, pairs: i32, room: i32): i32 {
  const usualReach = float(Scalar.usualReach, 0);
  let count = pairs;
  let a = firstDisc;
  for (; a < discs && count <= room; a++) {
    const centreX = float(Disc.x, a);
    const centreY = float(Disc.y, a);
    const ownReach = float(Disc.reach, a);
    if (ownReach > usualReach) continue;
    const cell = int(Disc.cell, a);
    const beside = min(int(Cell.start, cell + 2) - a - 1, MOST_LOOKS);
    const runStart = int(Cell.start, cell + stride - 1);
    const runLength = int(Cell.start, cell + stride + 2) - runStart;
    const looks = beside + min(runLength, MOST_LOOKS);
    const below = runStart + (runLength > MOST_LOOKS ? a % (runLength - MOST_LOOKS + 1) : 0);
    const jump = below - (a + 1 + beside);
    for (let look = 0; look < looks; look++) {
      let b = a + 1 + look + jump * i32(look >= beside);
      if (b >= discs) b -= discs;
      const apartX = float(Disc.x, b) - centreX;
      const apartY = float(Disc.y, b) - centreY;
      const reach = float(Disc.reach, b);
      const limit = ownReach + reach;
      setInt(Pair.first, count, a);
      setInt(Pair.second, count, b);
      count += i32(apartX * apartX + apartY * apartY < limit * limit) & i32(reach <= usualReach);
    }
  }
  setInt(Scalar.count, 0, count);
  return a;
}

/** It leaves the number of pairs that it has kept in `Scalar.count`. */
export function measureRound(count: i32): i32 {
  let kept = 0;
  let irregularCount = 0;
  for (let pair = 0; pair < count; pair++) {
    const a = int(Pair.first, pair);
    const b = int(Pair.second, pair);
    const rise = float(Disc.z, b) - float(Disc.z, a);
    if (rise !== 0 && (rise >= float(Disc.height, a) || -rise >= float(Disc.height, b))) continue;
    if (float(Disc.lightness, a) + float(Disc.lightness, b) === 0) continue;
    setInt(Pair.first, kept, a);
    setInt(Pair.second, kept, b);
    const apartX = float(Disc.x, b) - float(Disc.x, a);
    const apartY = float(Disc.y, b) - float(Disc.y, a);
    const distance = sqrt(apartX * apartX + apartY * apartY);
    if ((int(Disc.isBox, a) | int(Disc.isBox, b)) === 0 && distance > 0) {
      const inverse = 1 / distance;
      setFloat(Contact.depth, kept, float(Disc.size, a) + float(Disc.size, b) - distance);
      setFloat(Contact.normalX, kept, apartX * inverse);
      setFloat(Contact.normalY, kept, apartY * inverse);
    } else setInt(Contact.irregular, irregularCount++, kept);
    kept++;
  }
  setInt(Scalar.count, 0, kept);
  return irregularCount;
}
