import type { Point, Refusal } from 'fusillade';
import { DirectionKeys, onKeys } from '../../input/keys.ts';
import { Pointer } from '../../input/pointer.ts';
import { fightRenderer } from '../../render/fight.ts';
import { together } from '../../render/frame.ts';
import { Ground } from '../../render/landscape.ts';
import type { Scene } from '../../shell/scene.ts';
import { Controls } from '../../ui/controls.ts';
import { figures, line } from '../../ui/hud.ts';
import { shoot, walk, walkTo } from './archer.ts';
import { TOOLS, type Tool } from './content.ts';
import { Figures } from './figures.ts';
import { RANGE_WIDTH } from './range.ts';
import { tickRoutine } from './routine.ts';
import { rules, tickRange } from './rules.ts';
import { drawScenery, NIGHT } from './scenery.ts';
import { Sights } from './sights.ts';
import type { Archery, State } from './state.ts';

const VIEW = { x: 0, y: -640, width: RANGE_WIDTH, height: 640 };
/** A press this far under the ground walks there, and one any higher shoots. */
const WALKING_DEPTH = 24;

const ABOUT: Record<Tool, string> = {
  arrow:
    'Arrows hurt by their speed, which the pond takes away. They stick where they land: walk up to one to get it back.',
  bobber:
    'The bobber rises to the surface of the pond, and floats there until it is picked up or cast again. On dry land it is lost.',
  grenade: 'The grenade bounces off the ground and the palisade until its fuse runs out.',
  pearl: 'The pearl takes you to wherever it breaks.',
};

const REMARK_MILLISECONDS = 4000;
const REFUSALS: Partial<Record<Refusal, string>> = {
  out_of_range: 'That is out of reach. Aim inside the thin line, or walk closer.',
  cooldown: 'Not ready yet.',
};

function remarkOn({ combat, state }: Archery, refusal: Refusal | undefined): string {
  if (combat.getSkill(state.archer, state.tool)?.ammo === 0)
    return 'The quiver is empty. Walk up to an arrow to get it back.';
  return refusal ? (REFUSALS[refusal] ?? 'It cannot be used now.') : '';
}

/** Ballistic shots from the side: what sticks, floats, bounces and teleports, and how far each can reach. */
export const archery: Scene<State> = {
  name: 'archery',
  title: 'Archery',
  seenFrom: 'side',
  keeps: ['edits'],
  rules,

  open({ game, stage, signal }) {
    let destination: number | undefined;
    let lastTry: { refusal?: Refusal; at: number } = { at: 0 };
    const takeOver = (changes: Partial<State> = {}) => Object.assign(game.state, { isPlayer: true }, changes);
    const isUnderground = ({ x, y }: Point) => -y < game.combat.groundHeight(x) - WALKING_DEPTH;
    function shootAt({ x, y }: Point): void {
      takeOver({ aim: { x, z: -y } });
      lastTry = { refusal: shoot(game), at: performance.now() };
    }
    const keys = new DirectionKeys(signal);
    const pointer = new Pointer(stage, signal, {
      drag: () => takeOver(),
      release(at) {
        if (isUnderground(at)) destination = at.x;
        else shootAt(at);
      },
    });
    onKeys(
      {
        ...Object.fromEntries(TOOLS.map((tool, index) => [`Digit${index + 1}`, () => takeOver({ tool })])),
        Space: () => takeOver({ arc: game.state.arc === 'flat' ? 'lobbed' : 'flat' }),
      },
      signal,
    );
    stage.view = VIEW;
    stage.scenery.addChild(...drawScenery());

    function obeyPlayer(): void {
      const { at } = pointer;
      if (at && !isUnderground(at)) game.state.aim = { x: at.x, z: -at.y };
      if (keys.direction) destination = undefined;
      if (destination === undefined) walk(game, keys.direction?.x ?? 0);
      else if (walkTo(game, destination)) destination = undefined;
    }

    return {
      overlay: [
        figures({
          Arrows: () => game.combat.getSkill(game.state.archer, 'arrow')?.ammo ?? '∞',
          Hits: () => game.state.hits,
          'Picked up': () => game.state.pickedUp,
          Teleports: () => game.state.teleports,
        }),
        line('remark', () =>
          remarkOn(game, performance.now() - lastTry.at < REMARK_MILLISECONDS ? lastTry.refusal : undefined),
        ),
        line('hint', () => 'Click or touch to shoot. Walk with A and D, or touch the soil.'),
      ],
      panel: [
        new Controls(signal)
          .choice(
            'Tool (1 to 4)',
            { Arrow: 'arrow', Bobber: 'bobber', Grenade: 'grenade', Pearl: 'pearl' },
            { get: () => game.state.tool, set: (tool) => takeOver({ tool }) },
          )
          .choice(
            'Arc (Space)',
            { Flat: 'flat', Lobbed: 'lobbed' },
            { get: () => game.state.arc, set: (arc) => takeOver({ arc }) },
          )
          .toggle('Plays itself', {
            get: () => !game.state.isPlayer,
            set: (playsItself) => takeOver({ isPlayer: !playsItself }),
          }),
        line('caption', () => ABOUT[game.state.tool]),
        line(
          'caption',
          () =>
            'The gold arc is flat and the blue one lobbed, each flown by the engine. The thin line is as far as any arc can reach, with drag counted.',
        ),
      ],

      tick() {
        if (keys.direction) takeOver();
        if (game.state.isPlayer) obeyPlayer();
        else tickRoutine(game);
        tickRange(game);
      },

      createRenderer: () =>
        together(
          new Ground(game.combat, stage.props, NIGHT),
          new Sights(game),
          fightRenderer(game.combat, { figures: (sparks) => new Figures(game, sparks) }),
        ),
    };
  },
};
