import { describe, expect, it } from 'vitest';
import { addBat, addHero, CHASER, expectAt, fightOf, listen, run } from './tools.ts';

const gun = { cooldown: 1, effects: [] };
const CONTENT = {
  skills: { gun, call: { effects: [{ type: 'summon', actor: 'imp' }] } },
  modifiers: { rage: { skills: ['gun'] } },
  actors: { imp: { radius: 5 } },
  pickups: { gem: { radius: 1 }, coin: { radius: 1 } },
};

function saved() {
  const combat = fightOf(CONTENT);
  const hero = addHero(combat, { x: 500 });
  const bat = addBat(combat, 0, 0, { modifiers: ['rage'] });
  combat.cast(hero, 'call', { at: { x: 900, y: 0 } });
  const gem = combat.drop('gem', { x: 0, y: 99 });
  combat.drop('coin', { x: 0, y: 99 });
  run(combat, 1);
  return { bytes: combat.snapshot(), bat, gem, imp: combat.actors()[2].actor };
}

describe('a save under edited content', () => {
  it("has actors take up their definition's new move, and their modifiers' new skills", () => {
    const { bytes, bat } = saved();
    const actors = { ...CONTENT.actors, bat: { ...CHASER, move: { type: 'flee' } } };
    const combat = fightOf({ ...CONTENT, actors, modifiers: { rage: {} } });
    expect(combat.restore(bytes).dropped).toEqual([]);
    expect(combat.getSkill(bat, 'gun').equipped).toBe(false);
    run(combat, 2);
    expectAt(combat, bat, -100, 0);
  });

  describe('with orbs from a granted skill', () => {
    const orb = { path: { type: 'circle', orbitRadius: 30, degreesPerSecond: 90, followOwner: true } };
    const ward = { cooldown: 99, effects: [{ type: 'fire', projectile: 'orb', count: [1, 3] }] };
    const fightWith = (modifiers) => fightOf({ projectiles: { orb }, skills: { ward }, modifiers });

    function restoredWith(modifiers) {
      const old = fightWith({ halo: { skills: ['ward'] } });
      old.addModifier(addHero(old), 'halo');
      old.step();
      const combat = fightWith(modifiers);
      return { combat, ...combat.restore(old.snapshot(), { dropRemoved: true }) };
    }

    it.each([
      ['no longer grants it', { halo: {} }, ['projectiles.orb']],
      ['has been removed', {}, ['modifiers.halo', 'projectiles.orb']],
    ])('reports them when the modifier %s', (_, modifiers, keys) => {
      const { combat, dropped } = restoredWith(modifiers);
      expect([dropped.map(({ key }) => key).sort(), combat.projectileCount]).toEqual([keys, 0]);
    });

    it('has them take up its new level at once', () => {
      const { combat } = restoredWith({ halo: { skills: [{ skill: 'ward', level: 2 }] } });
      expect(combat.projectileCount).toBe(3);
    });
  });

  it('leaves a charge that is being held to go off at the very same time', () => {
    const bow = { cooldown: 0.1, charge: { seconds: 0.1 }, effects: [] };
    for (let ticks = 1; ticks <= 30; ticks++) {
      const [old, patched] = [{ bow }, { bow, gun }].map((skills) => fightOf({ skills }));
      addHero(old, { skills: ['bow'] });
      run(old, ticks / 60);
      patched.restore(old.snapshot());
      const [expected, casts] = [old, patched].map((combat) => listen(combat, 'cast'));
      for (const combat of [old, patched]) run(combat, 0.5);
      expect(expected.length).toBeGreaterThan(1);
      expect(casts).toEqual(expected);
    }
  });

  it('stops an actor whose definition no longer has a move', () => {
    const { bytes, bat } = saved();
    const combat = fightOf({ ...CONTENT, actors: { ...CONTENT.actors, bat: { radius: 10 } } });
    combat.restore(bytes);
    run(combat, 1);
    expectAt(combat, bat, 100, 0);
  });

  it('needs the definitions that are in use, or drops what is left of them', () => {
    const { bytes, gem, imp } = saved();
    const combat = fightOf({ ...CONTENT, skills: { gun }, actors: {}, pickups: { coin: { radius: 1 } } });
    expect(() => combat.restore(bytes)).toThrow('it needs pickups.gem, actors.imp');
    expect(combat.restore(bytes, { dropRemoved: true }).dropped).toEqual([
      { kind: 'pickup', key: 'pickups.gem', handle: gem },
      { kind: 'actor', key: 'actors.imp', handle: imp },
    ]);
    run(combat, 1);
    expect([combat.actors().length, combat.pickups().map(({ name }) => name)]).toEqual([2, ['coin']]);
  });
});
