import { float, setFloat } from '../../ecs-core/kernels/columns';
import { findIn } from './actors';
import { Boomerang, Flight, Position, Projectile, Scalar } from './tables';

/** The twin of the boomerang's `steer`, for those of the 32 shots from `base` whose bits are set. */
export function steerBoomerangs(base: i32, bits: i32): void {
  for (let rest = bits; rest !== 0; rest &= rest - 1) {
    const shot = base + ctz(rest);
    if (float(Boomerang.returning, shot) !== 0) {
      beginLeg(shot);
      headHome(shot);
    }
    const expiresAt = float(Projectile.expiresAt, shot);
    if (!(float(Flight.until, shot) <= expiresAt)) setFloat(Flight.until, shot, expiresAt);
  }
}

function beginLeg(shot: i32): void {
  const now = float(Scalar.tickStart, 0);
  const gain = float(Flight.acceleration, shot) * (now - float(Flight.since, shot));
  setFloat(Flight.speed, shot, float(Flight.speed, shot) + gain);
  setFloat(Flight.since, shot, now);
  setFloat(Flight.until, shot, now);
  setFloat(Flight.originX, shot, float(Position.x, shot));
  setFloat(Flight.originY, shot, float(Position.y, shot));
  setFloat(Flight.originZ, shot, float(Position.z, shot));
}

function headHome(shot: i32): void {
  const owner = findIn(Projectile.owner, shot);
  if (owner !== 0) {
    setFloat(Boomerang.homeX, shot, float(Position.x, owner));
    setFloat(Boomerang.homeY, shot, float(Position.y, owner));
  }
  const x = float(Boomerang.homeX, shot) - float(Flight.originX, shot);
  const y = float(Boomerang.homeY, shot) - float(Flight.originY, shot);
  const distance = sqrt(x * x + y * y);
  if (distance === 0) return;
  const speed = float(Flight.speed, shot);
  const seconds = (2 * distance) / (speed + sqrt(speed * speed + 2 * float(Flight.bend, shot) * distance));
  setFloat(Flight.headingX, shot, x / distance);
  setFloat(Flight.headingY, shot, y / distance);
  setFloat(Flight.headingZ, shot, 0);
  setFloat(Flight.until, shot, float(Flight.since, shot) + seconds);
}
