/** The heights that a skill's shots and beams can touch. It starts empty, and each effect widens it. */
export class Band {
  bottom = 0;
  top = 0;
  /** For an arcing skill, whose reach is its arc's: no target is further than this. Otherwise negative. */
  reach = -1;

  include(bottom: number, top: number): void {
    if (bottom < this.bottom) this.bottom = bottom;
    if (top > this.top) this.top = top;
  }
}
