import { createCombat } from 'fusillade';
import { fightRenderer } from '../../render/fight.ts';
import { MoveInput } from '../../shell/move-input.ts';
import type { Scene } from '../../shell/scene.ts';
import { Hud } from '../../ui/hud.ts';
import { content, type SkillName } from './content.ts';
import { controls } from './controls.ts';
import { BREEDS, Enemies } from './enemies.ts';
import { HERO_LOOK, HERO_TEAM, Hero } from './hero.ts';
import { drawScenery } from './scenery.ts';
import { addWalls, CLIFF, heightAt, YARD } from './yard.ts';

const OPENING_WEAPONS: SkillName[] = [
  'plasma_mortar',
  'splitting_bolt',
  'orbiting_blades',
  'chain_lightning',
];

/** The yard, with room for the cliff and the score above it, and the hint below. */
const VIEW = {
  x: -14,
  y: -CLIFF.height - 30,
  width: YARD.right + 28,
  height: YARD.bottom + CLIFF.height + 80,
};

/** Every weapon and item of the arsenal, against enemies that keep coming, a wall and a cliff. */
export const armoury: Scene = {
  name: 'armoury',
  title: 'Armoury',

  open({ stage, panel, overlay, signal }) {
    const combat = createCombat({ content, seed: 1 });
    addWalls(combat);
    const hero = new Hero(combat);
    const enemies = new Enemies(combat);
    for (const weapon of OPENING_WEAPONS) hero.equip(weapon);
    hero.take('more_projectiles');

    const input = new MoveInput(stage, signal);
    const fight = fightRenderer(combat, { actors: { ...BREEDS, hero: HERO_LOOK }, terrain: heightAt });
    const hud = new Hud(combat, HERO_TEAM, 'Move with WASD, a click or a touch. Weapons fire by themselves.');
    hud.addFigure('Health', () => hero.health);
    stage.view = VIEW;
    stage.scenery.addChild(drawScenery());
    panel.append(...controls(hero));
    overlay.append(hud.root);

    let alpha = 0;
    return {
      update(seconds) {
        alpha = combat.advance(seconds, () => {
          hero.tick(input);
          enemies.tick(hero.place);
        });
      },
      draw(seconds) {
        fight.draw({ ...stage.layers, alpha, seconds });
        hud.draw(seconds);
      },
    };
  },
};
