import { LIFETIME, TICK_RATE } from '../scenes/horde/arena.js';

/** Shots that are a library's bodies. Making a body is slow, so an ended one is switched off and reused. */
export class BodyShots {
  #records = [];
  #idle = [];
  #library;

  /** @param {{ create: Function, launch: Function, switchOff: Function }} library */
  constructor(library) {
    this.#library = library;
  }

  get count() {
    return this.#records.length - this.#idle.length;
  }

  fire(shot) {
    const record = this.#idle.pop() ?? this.#create();
    record.ticksLeft = LIFETIME * TICK_RATE;
    this.#library.launch(record.body, shot);
  }

  /** Ages them all by a tick, and returns how many `strikes` ended. */
  advance(strikes) {
    let hits = 0;
    for (const record of this.#records) {
      if (record.ticksLeft === 0) continue;
      const struck = strikes(record.body);
      if (struck) hits++;
      record.ticksLeft = struck ? 0 : record.ticksLeft - 1;
      if (record.ticksLeft > 0) continue;
      this.#library.switchOff(record.body);
      this.#idle.push(record);
    }
    return hits;
  }

  #create() {
    const record = { body: this.#library.create(), ticksLeft: 0 };
    this.#records.push(record);
    return record;
  }
}
