import assert from 'node:assert/strict';
import { test } from 'node:test';
import { query } from 'bitecs';
import { createGame } from './game.js';

function play({ update }, frames) {
  for (let frame = 0; frame < frames; frame++) update(1 / 60);
}

test("each rat that dies leaves a coin in the game's world, wave after wave", () => {
  const game = createGame();
  const { Rat, Coin } = game.components;
  for (const coins of [3, 6]) {
    for (const y of [-50, 0, 50]) game.addRat(200, y);
    play(game, 400);
    assert.equal(query(game.world, [Rat]).length, 0);
    assert.equal(query(game.world, [Coin]).length, coins);
    assert.equal(game.combat.actors().length, 1);
  }
});

test('the game moves a rat, and applies its knockback', () => {
  const game = createGame();
  const { Position, Fighter } = game.components;
  const rat = game.addRat(200, 0);
  // The first bolt meets it after 189 / 450 s, and the second a quarter of a second later.
  play(game, 30);
  assert.equal(game.combat.getActor(Fighter.actor[rat]).health, 20);
  assert.ok(Math.abs(Position.x[rat] - (200 - 50 * 0.5 + 15)) < 1e-9);
});
