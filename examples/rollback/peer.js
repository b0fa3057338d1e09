import { createGame, IDLE } from './game.js';

const isSame = (a, b) => a.move === b.move && a.fire === b.fire;

/** One player's machine. It never waits: it guesses the other's input, and rolls back if it was wrong. */
export class Peer {
  game = createGame();
  rollbacks = 0;
  /** No tick up to this one will be simulated again. */
  settledTick = 0;
  /** Entry n of each is the input that follows tick n. */
  #mine = [];
  #theirs = [];
  /** By tick, for ticks that were followed by a guess: that guess, and the fight before it. */
  #guesses = new Map();
  /** How many of our inputs the other has. */
  #acknowledged = 0;
  #side;

  /** `side` is 0 or 1. */
  constructor(side) {
    this.#side = side;
  }

  advance(input) {
    this.#mine.push(input);
    this.#catchUp();
  }

  /** It repeats every input that has not been acknowledged, so any packet may be lost, late or out of order. */
  packet() {
    const from = this.#acknowledged;
    return { from, inputs: this.#mine.slice(from), received: this.#theirs.length };
  }

  receive({ from, inputs, received }) {
    this.#acknowledged = Math.max(this.#acknowledged, received);
    this.#theirs.push(...inputs.slice(this.#theirs.length - from));

    const answered = [...this.#guesses].filter(([tick]) => tick < this.#theirs.length);
    for (const [tick] of answered) this.#guesses.delete(tick);
    const [, firstWrong] = answered.find(([tick, { guess }]) => !isSame(guess, this.#theirs[tick])) ?? [];
    if (firstWrong) this.#rollBack(firstWrong.snapshot);
    this.settledTick = Math.min(this.#mine.length, this.#theirs.length);
  }

  #rollBack(snapshot) {
    this.rollbacks++;
    this.game.combat.restore(snapshot);
    this.#catchUp();
  }

  #catchUp() {
    const { combat, play } = this.game;
    for (let tick = combat.tick; tick < this.#mine.length; tick++) {
      // The best guess is that they are still doing what they last did.
      const theirs = this.#theirs[tick] ?? this.#theirs.at(-1) ?? IDLE;
      if (tick >= this.#theirs.length)
        this.#guesses.set(tick, { guess: theirs, snapshot: combat.snapshot() });
      play(this.#side === 0 ? [this.#mine[tick], theirs] : [theirs, this.#mine[tick]]);
    }
  }
}
