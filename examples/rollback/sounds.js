/**
 * A tick that is simulated again sends its events again. This plays a sound only the first time that
 * its tick brings it, so one that a wrong guess had hidden still plays, a little late.
 */
export function playSoundsOnce(peer, play) {
  /** By tick: the sounds that it has played. */
  const played = new Map();

  function once(tick, sound) {
    for (const old of played.keys()) if (old <= peer.settledTick) played.delete(old);
    const sounds = played.get(tick) ?? new Set();
    if (!sounds.has(sound)) play(sound, tick);
    played.set(tick, sounds.add(sound));
  }

  // Sounds are named by actor. A shot's handle would not do, since it can differ from one run of a tick to the next.
  const { events } = peer.game.combat;
  events.on('cast', ({ tick, caster }) => once(tick, `bang ${caster}`));
  events.on('damage', ({ tick, target }) => once(tick, `ouch ${target}`));
}
