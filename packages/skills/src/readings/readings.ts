import {
  type Condition,
  type Core,
  clamp,
  FORMULAS,
  type Formula,
  MAX_AMOUNT,
  NONE,
  type Reading,
  Reads,
  Search,
  Vector,
  wholePart,
} from '@fusillade/ecs-core';
import type { Vitals } from '../damage/vitals.ts';
import { AT_IMPACT, EVERY_READING, OWN, Scope, type StatLine } from './scope.ts';

/** The readings that follow from modifiers, which are themselves built on readings. It sets `into.value`. */
export type HeldReadings = (reading: Reading, actor: number, into: Scope) => void;

/** A set of a condition's alternatives, as bits. */
export const ANY_ALTERNATIVE = -1;

/** Takes readings, and works out the amounts and conditions that are made of them. It changes nothing. */
export class Readings {
  /** How many scopes are open. A reading of a stat opens more. */
  depth = 0;
  /** It goes up with each outermost scope. Nothing changes while one is open. */
  epoch = 0;
  /** How many readings have been taken. Only a difference means anything: it is what the work between has cost. */
  taken = 0;
  private readonly scopes: Scope[] = [];
  private readonly search = new Search();
  private readonly point = new Vector();
  private readonly core: Core;
  private readonly vitals: Vitals;
  private readonly held: HeldReadings;

  constructor({ core, vitals }: { core: Core; vitals: Vitals }, held: HeldReadings) {
    this.core = core;
    this.vitals = vitals;
    this.held = held;
  }

  /** A scope that has only its `OWN` readings. Close it before anything changes. */
  open(self: number, stacks: number): Scope {
    if (this.depth === 0) this.epoch++;
    if (this.depth === this.scopes.length) this.scopes.push(new Scope());
    const scope = this.scopes[this.depth++];
    scope.self = self;
    scope.stacks = stacks;
    return scope;
  }

  close(): void {
    this.depth--;
  }

  holds(condition: Condition | undefined, scope: Scope): boolean {
    return this.narrow(condition, scope, EVERY_READING, ANY_ALTERNATIVE) !== 0;
  }

  /** The bits of `alternatives` that still hold, testing only the readings in `reads`. */
  narrow(condition: Condition | undefined, scope: Scope, reads: number, alternatives: number): number {
    if (condition === undefined) return alternatives;
    let left = 0;
    for (let i = 0; i < condition.length; i++) {
      const tests = condition[i];
      let passes = (alternatives & (1 << i)) !== 0;
      for (let j = 0; passes && j < tests.length; j++) {
        const test = tests[j];
        if ((test.reading.reads & reads) === 0) continue;
        this.take(test.reading, scope);
        const { value } = scope;
        passes =
          test.is === undefined
            ? value > test.above && value < test.below && value >= test.atLeast && value <= test.atMost
            : test.is === (value !== 0);
      }
      if (passes) left |= 1 << i;
    }
    return left;
  }

  /** Sets `scope.value`. */
  compute(formula: Formula, scope: Scope): void {
    scope.value = formula.base;
    this.addTerms(formula, scope, EVERY_READING);
    limit(formula, scope);
  }

  /** Leaves the holder's side of a line in the scope's terms. Returns the alternatives that may still hold. */
  beginLine(line: StatLine, scope: Scope): number {
    const alternatives = this.narrow(line.if, scope, OWN, ANY_ALTERNATIVE);
    const formulas = line[FORMULAS];
    scope.copyTerms(line);
    for (let i = 0; formulas && alternatives !== 0 && i < formulas.length; i++) {
      scope.value = formulas[i].base;
      this.addTerms(formulas[i], scope, OWN);
      storeTerm(formulas[i], scope);
    }
    return alternatives;
  }

  /** Adds the rest of a line to the scope's terms, and says whether it holds. */
  finishLine(line: StatLine, scope: Scope, alternatives: number): boolean {
    if (this.narrow(line.if, scope, AT_IMPACT, alternatives) === 0) return false;
    const formulas = line[FORMULAS];
    for (let i = 0; formulas && i < formulas.length; i++) {
      const { field } = formulas[i];
      scope.value = field === 'add' ? scope.add : field === 'increase' ? scope.increase : scope.multiply;
      this.addTerms(formulas[i], scope, AT_IMPACT);
      limit(formulas[i], scope);
      storeTerm(formulas[i], scope);
    }
    return true;
  }

  private addTerms({ terms }: Formula, scope: Scope, reads: number): void {
    let sum = scope.value;
    for (let i = 0; i < terms.length; i++) {
      if ((terms[i].reading.reads & reads) === 0) continue;
      this.take(terms[i].reading, scope);
      sum += terms[i].factor * scope.value;
    }
    scope.value = sum;
  }

  /** Sets `scope.value`, which is always finite. */
  private take(reading: Reading, scope: Scope): void {
    const { reads } = reading;
    this.taken++;
    const actor = reads === Reads.self ? scope.self : scope.target;
    if (reads === Reads.damageType) scope.value = +(scope.damageType === reading.damageType);
    else if ((reads & (Reads.self | Reads.target)) === 0) takeOfScope(reading, scope);
    else if (actor === NONE) scope.value = 0;
    else this.takeOfActor(reading, actor, scope);
    scope.value = Math.max(-MAX_AMOUNT, Math.min(MAX_AMOUNT, scope.value));
  }

  private takeOfActor(reading: Reading, actor: number, scope: Scope): void {
    const health = this.vitals.Health.current[actor];
    const max = this.vitals.Health.max[actor];
    switch (reading.quantity) {
      case 'health':
        scope.value = health;
        break;
      case 'maxHealth':
        scope.value = max;
        break;
      // Both are Infinity for an actor that never dies.
      case 'missingHealth':
        scope.value = health === max ? 0 : max - health;
        break;
      case 'healthShare':
        scope.value = health === max ? 1 : health / max;
        break;
      case 'speed':
        this.core.bodies.travel(actor, this.point);
        scope.value = this.point.length;
        break;
      case 'distance':
        this.measureDistance(scope);
        break;
      default:
        this.held(reading, actor, scope);
    }
  }

  private measureDistance(scope: Scope): void {
    const { bodies, finder } = this.core;
    const { self } = scope;
    scope.value = 0;
    if (self === NONE) return;
    bodies.locate(self, this.point);
    const search = this.search.around(this.point, NONE);
    search.radius = bodies.Body.radius[self];
    search.halfWidth = bodies.Body.halfWidth[self];
    search.halfDepth = bodies.Body.halfDepth[self];
    search.top += bodies.Body.height[self];
    finder.reaches(search, scope.target);
    scope.value = Math.max(0, search.gap);
  }
}

function limit({ integer, min, max }: Formula, scope: Scope): void {
  scope.value = clamp(integer ? wholePart(scope.value) : scope.value, min, max);
}

// These two name each field, since `scope[name]` would look a string up and box the number.

function storeTerm({ field }: Formula, scope: Scope): void {
  if (field === 'add') scope.add = scope.value;
  else if (field === 'increase') scope.increase = scope.value;
  else scope.multiply = scope.value;
}

function takeOfScope({ quantity }: Reading, scope: Scope): void {
  if (quantity === 'stacks') scope.value = scope.stacks;
  else if (quantity === 'triggerDamage') scope.value = scope.triggerDamage;
  else if (quantity === 'overkill') scope.value = scope.overkill;
  else if (quantity === 'critical') scope.value = scope.critical;
  else if (quantity === 'charge') scope.value = scope.charge;
  else if (quantity === 'flown') scope.value = scope.flown;
  else if (quantity === 'hits') scope.value = scope.hits;
  else if (quantity === 'incoming') scope.value = scope.incoming;
  else scope.value = scope.behind;
}
