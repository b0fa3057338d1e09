import { float, int, setFloat } from '../../ecs-core/kernels/columns';
import { GIVE, RIGHT_OF_WAY, TELLING_LEAD, TINY } from '../src/separation/constants';
import { Contact, Disc, Pair } from './tables';

export function giveWay(count: i32): void {
  for (let pair = 0; pair < count; pair++) {
    const a = int(Pair.first, pair);
    const b = int(Pair.second, pair);
    const lightnessA = float(Disc.lightness, a);
    const lightnessB = float(Disc.lightness, b);
    const sizes = float(Disc.size, a) + float(Disc.size, b);
    const lag = float(Disc.toGo, a) - float(Disc.toGo, b) || 0;
    const span = TELLING_LEAD * sizes + abs(lag) + TINY;
    const yieldA = lightnessA * (span + RIGHT_OF_WAY * lag);
    setFloat(Contact.share, pair, yieldA / (yieldA + lightnessB * (span - RIGHT_OF_WAY * lag)));

    const stepA = float(Disc.step, a);
    const stepB = float(Disc.step, b);
    const x = float(Contact.normalX, pair);
    const y = float(Contact.normalY, pair);
    const isFirst = i32(lag > 0) | (i32(lag === 0) & i32(stepA > stepB));
    const behind = b + (a - b) * isFirst;
    const along = float(Disc.headingX, behind) * x + float(Disc.headingY, behind) * y;
    const parting =
      (float(Disc.motionX, b) - float(Disc.motionX, a)) * x +
      (float(Disc.motionY, b) - float(Disc.motionY, a)) * y;
    const pressure =
      positivePart(along * f64(2 * isFirst - 1)) * positivePart(float(Contact.depth, pair) + parting);
    const give = GIVE * sizes + positivePart((stepA + stepB) * 0.5 - GIVE * sizes);
    const braking =
      (2 * pressure * float(Disc.lightness, behind)) / (give * (lightnessA + lightnessB) + TINY);
    setFloat(Disc.brake, behind, float(Disc.brake, behind) + braking);
  }
}

export function holdBack(count: i32): void {
  for (let disc = 0; disc < count; disc++) {
    const held = float(Disc.step, disc) * (1 - positivePart(1 - float(Disc.brake, disc)));
    setFloat(Disc.shiftX, disc, -float(Disc.headingX, disc) * held);
    setFloat(Disc.shiftY, disc, -float(Disc.headingY, disc) * held);
  }
}

export function pushApart(count: i32): void {
  for (let pair = 0; pair < count; pair++) {
    const a = int(Pair.first, pair);
    const b = int(Pair.second, pair);
    const x = float(Contact.normalX, pair);
    const y = float(Contact.normalY, pair);
    const apartX = float(Disc.shiftX, b) - float(Disc.shiftX, a);
    const apartY = float(Disc.shiftY, b) - float(Disc.shiftY, a);
    const push = positivePart(float(Contact.depth, pair) - apartX * x - apartY * y);
    const pushA = push * float(Contact.share, pair);
    setFloat(Disc.shiftX, a, float(Disc.shiftX, a) - x * pushA);
    setFloat(Disc.shiftY, a, float(Disc.shiftY, a) - y * pushA);
    setFloat(Disc.shiftX, b, float(Disc.shiftX, b) + x * (push - pushA));
    setFloat(Disc.shiftY, b, float(Disc.shiftY, b) + y * (push - pushA));
  }
}

function positivePart(value: f64): f64 {
  return (value + abs(value)) * 0.5;
}
