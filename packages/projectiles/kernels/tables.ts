// The columns that the kernels work on, as addresses. `SimdKernels` supplies each by this name.

export declare namespace Scalar {
  // V8 would build these two afresh in each turn of a loop, if they were constants.
  const half: usize;
  const rounder: usize;
  const tickSeconds: usize;
  const tickStart: usize;
  const tickEnd: usize;
  const deadline: usize;
  const margin: usize;
  const perLength: usize;
  const left: usize;
  const right: usize;
  const top: usize;
  const bottom: usize;
}

export declare namespace Count {
  const pairs: usize;
  const actorEnd: usize;
}

export declare namespace Entity {
  const handle: usize;
}

export declare namespace Actors {
  const words: usize;
}

export declare namespace Position {
  const x: usize;
  const y: usize;
  const z: usize;
}

export declare namespace PreviousPosition {
  const x: usize;
  const y: usize;
  const z: usize;
}

export declare namespace Flight {
  const originX: usize;
  const originY: usize;
  const originZ: usize;
  const headingX: usize;
  const headingY: usize;
  const headingZ: usize;
  const speed: usize;
  const acceleration: usize;
  const since: usize;
  const until: usize;
  const bend: usize;
}

export declare namespace Projectile {
  const flags: usize;
  const owner: usize;
  const expiresAt: usize;
  const team: usize;
  const radius: usize;
}

export declare namespace Arc {
  const height: usize;
  const previousHeight: usize;
}

export declare namespace Sine {
  const amplitude: usize;
  const frequency: usize;
}

export declare namespace Circle {
  const orbitRadius: usize;
  const expansion: usize;
  const turnsPerSecond: usize;
  const follows: usize;
}

export declare namespace ArcMortar {
  const arcTime: usize;
  const climb: usize;
  const peak: usize;
}

export declare namespace Ballistic {
  const pull: usize;
  const drag: usize;
}

export declare namespace Boomerang {
  const returning: usize;
  const homeX: usize;
  const homeY: usize;
}

export declare namespace Homing {
  const target: usize;
  const leads: usize;
  const halfSin: usize;
  const halfCos: usize;
}

export declare namespace Steering {
  const shot: usize;
  const target: usize;
}

export declare namespace Swept {
  const radius: usize;
}

export declare namespace Body {
  const radius: usize;
  const halfWidth: usize;
  const halfDepth: usize;
  const height: usize;
  const team: usize;
  const alive: usize;
  const targetable: usize;
  const driven: usize;
  const pace: usize;
}

export declare namespace Velocity {
  const x: usize;
  const y: usize;
}

export declare namespace Motion {
  const x: usize;
  const y: usize;
}

export declare namespace Disc {
  const actor: usize;
  const x: usize;
  const y: usize;
  const radius: usize;
  const left: usize;
  const top: usize;
  const width: usize;
  const depth: usize;
}

export declare namespace Cell {
  const start: usize;
}

export declare namespace Link {
  const actor: usize;
  const x: usize;
  const y: usize;
  const radius: usize;
}

export declare namespace BodyMap {
  const bits: usize;
}

export declare namespace Shots {
  const words: usize;
}

export declare namespace Flying {
  const words: usize;
}

export declare namespace Steady {
  const words: usize;
}

export declare namespace Alike {
  const words: usize;
}

export declare namespace Mask {
  const unmoved: usize;
  const moved: usize;
  const sloping: usize;
  const unusual: usize;
  const onMap: usize;
  const unpaired: usize;
}

export declare namespace Block {
  const collides: usize;
  const standIn: usize;
  const topSpeed: usize;
}

export declare namespace Picked {
  const pixel: usize;
  const shot: usize;
}

export declare namespace Pose {
  const sin: usize;
  const cos: usize;
  const series: usize;
  const forward: usize;
  const side: usize;
  const z: usize;
}

export declare namespace Pair {
  const shot: usize;
  const actor: usize;
}

export declare namespace Contact {
  const shot: usize;
  const target: usize;
  const ticket: usize;
  const time: usize;
  const rank: usize;
  const x: usize;
  const y: usize;
  const z: usize;
}
