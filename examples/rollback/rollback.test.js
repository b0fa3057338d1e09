import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createGame } from './game.js';
import { playMatch } from './match.js';
import { Peer } from './peer.js';
import { playSoundsOnce } from './sounds.js';

/** Every sound that a game's events ask for, repeats included. */
function overhear({ combat }) {
  const heard = [];
  combat.events.on('cast', ({ tick, caster }) => heard.push(`${tick} bang ${caster}`));
  combat.events.on('damage', ({ tick, target }) => heard.push(`${tick} ouch ${target}`));
  return heard;
}

for (const seed of [1, 2, 3]) {
  const peers = [new Peer(0), new Peer(1)];
  const listeners = peers.map((peer) => {
    const played = [];
    playSoundsOnce(peer, (sound, tick) => played.push(`${tick} ${sound}`));
    return { played, heard: overhear(peer.game) };
  });
  const inputs = playMatch(peers, { ticks: 400, seed });

  const offline = createGame();
  const trueSounds = overhear(offline);
  for (const pair of inputs) offline.play(pair);

  test(`match ${seed}: both roll back, and end as a game with no network does`, () => {
    assert.ok(offline.combat.actors().some(({ health, maxHealth }) => health < maxHealth));
    for (const { game, rollbacks } of peers) {
      assert.ok(rollbacks > 10);
      assert.equal(game.combat.hash(), offline.combat.hash());
    }
  });

  test(`match ${seed}: no sound plays twice, and none is lost`, () => {
    for (const { played, heard } of listeners) {
      assert.ok(heard.length > new Set(heard).size);
      assert.equal(played.length, new Set(played).size);
      assert.ok(trueSounds.every((sound) => played.includes(sound)));
    }
  });
}
