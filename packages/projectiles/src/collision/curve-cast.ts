import { type Bounds, Vector } from '@fusillade/ecs-core';
import { type Solid, Sweep } from '@fusillade/level';
import { type Legs, Moment } from '../flight/legs.ts';
import type { Shots } from '../shots/shots.ts';
import type { SweepShaper } from './sweep-shaper.ts';

/** A piece of a curve counts as straight once it strays by this share of the radius plus the whole chord. */
const FLATNESS = 1e-5;
const MOST_HALVINGS = 16;

/** Finds where a stretch of a shot's flight first meets something, halving a curve only where it comes close. */
export class CurveCast {
  /** The stretch, as times. Set them, then call `begin`. */
  from = 0;
  to = 0;
  /** After a contact: the piece that it is on, and its time. */
  readonly piece = new Sweep();
  time = 0;
  /** The furthest that a straight piece strays from the curve. */
  tolerance = 0;
  private shot = 0;
  private readonly start = new Vector();
  private readonly end = new Vector();
  private readonly chord = new Vector();
  /** The furthest that the curve can be from its chord. Each halving divides it by four. */
  private sag = 0;
  private halvings = 0;
  private readonly moment = new Moment();
  private readonly parts: { shots: Shots; legs: Legs; shaper: SweepShaper };

  constructor(parts: CurveCast['parts']) {
    this.parts = parts;
  }

  begin(shot: number): void {
    const { shots, legs, shaper } = this.parts;
    const { piece, start, end, moment } = this;
    this.shot = shot;
    moment.time = this.from;
    legs.locate(shot, moment, start);
    moment.time = this.to;
    legs.locate(shot, moment, end);
    shaper.shape(shot, piece);
    const bend = shots.steady.has(shot) ? 0 : shots.Flight.bend[shot];
    this.sag = (bend * (this.to - this.from) * (this.to - this.from)) / 8;
    this.halvings = this.tolerance = 0;
    if (this.sag === 0) return;
    this.takeWhole();
    const { x, y, z } = this.chord.span(start, end);
    this.tolerance =
      FLATNESS * (piece.radius + piece.halfSize + Math.sqrt(x * x + y * y + z * z)) + piece.measure().slack;
    for (let sag = this.sag; sag > this.tolerance && this.halvings < MOST_HALVINGS; sag /= 4) this.halvings++;
  }

  get isCurved(): boolean {
    return this.sag > 0;
  }

  /** The ground that the whole stretch can cover. */
  enclose(bounds: Bounds): Bounds {
    this.takeWhole();
    this.piece.padding = this.sag;
    return this.piece.enclose(bounds);
  }

  meets(solid: Solid): boolean {
    const { piece } = this;
    const isTiny = this.sag > 0 && solid.size + piece.radius + piece.halfSize < 1000 * this.tolerance;
    const halvings = isTiny ? MOST_HALVINGS : this.halvings;
    this.takeWhole();
    piece.earliest = 0;
    // Walks the tree of halves from left to right, without a stack.
    for (let depth = 0, index = 0; ; ) {
      const isStraight = depth === halvings;
      piece.padding = isStraight ? 0 : this.sag / (1 << depth) / (1 << depth);
      if (solid.meets(piece)) {
        if (isStraight) break;
        // The straight pieces that end before the whole stretch comes near can all be skipped.
        const skipped = depth === 0 ? Math.ceil(piece.earliest * (1 << halvings)) - 1 : 0;
        if (skipped > 0) {
          depth = halvings;
          index = skipped | 0;
          this.endPiece(depth, index - 1);
          this.beginAtEnd();
        } else {
          depth++;
          index *= 2;
        }
      } else {
        for (index++; depth > 0 && (index & 1) === 0; depth--) index >>= 1;
        if (depth === 0) return false;
        this.beginAtEnd();
      }
      this.endPiece(depth, index);
    }
    this.time = Math.min(piece.to, piece.from + (piece.to - piece.from) * piece.fraction);
    return true;
  }

  private takeWhole(): void {
    const { piece } = this;
    piece.start.copy(this.start);
    piece.end.copy(this.end);
    piece.from = this.from;
    piece.to = this.to;
  }

  private beginAtEnd(): void {
    const { piece } = this;
    piece.start.copy(piece.end);
    piece.from = piece.to;
  }

  private endPiece(depth: number, index: number): void {
    const { piece, moment } = this;
    const isLast = index + 1 === 1 << depth;
    piece.to = isLast ? this.to : this.from + ((this.to - this.from) * (index + 1)) / (1 << depth);
    moment.time = piece.to;
    this.parts.legs.locate(this.shot, moment, piece.end);
  }
}
