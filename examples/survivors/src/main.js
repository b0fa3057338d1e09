import { content, map } from './content.js';
import { createGame, gemsNeeded, openGame } from './game.js';

let game = openGame(Date.now(), () => localStorage.run && Uint8Array.fromBase64(localStorage.run));
document.onvisibilitychange = () => localStorage.setItem('run', game.combat.snapshot().toBase64());

const held = new Set();
const isHeld = (...codes) => Number(codes.some((code) => held.has(code)));
const direction = () => ({
  x: isHeld('KeyD', 'ArrowRight') - isHeld('KeyA', 'ArrowLeft'),
  y: isHeld('KeyS', 'ArrowDown') - isHeld('KeyW', 'ArrowUp'),
});
addEventListener('blur', () => held.clear());
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('keydown', ({ code }) => {
  held.add(code);
  game.choose(['Digit1', 'Digit2', 'Digit3'].indexOf(code));
  if (code === 'Enter' && game.run().result) game = createGame({ seed: Date.now() });
});

const pen = document.querySelector('canvas').getContext('2d');

function draw({ combat }) {
  const { Position, Projectile } = combat.components;
  function disc(entity, radius, { meta }) {
    pen.fillStyle = `#${meta.colour.toString(16).padStart(6, '0')}`;
    pen.beginPath();
    pen.arc(Position.x[entity], Position.y[entity], radius, 0, 2 * Math.PI);
    pen.fill();
  }
  const size = map.tileSize;
  pen.reset();
  pen.fillStyle = '#39446a';
  for (const [y, row] of map.data.entries())
    for (const [x, isWall] of row.entries()) if (isWall) pen.fillRect(x * size, y * size, size, size);
  for (const { entity, radius, name } of combat.pickups()) disc(entity, radius, content.pickups[name]);
  for (const { entity, radius, type } of combat.actors()) disc(entity, radius, content.actors[type]);
  for (const [name, definition] of Object.entries(content.projectiles))
    for (const shot of combat.liveProjectiles(name)) disc(shot, Projectile.radius[shot], definition);
}

function describe({ combat, run, notice }) {
  const { hero, level, gems, offer, result } = run();
  const health = Math.ceil(combat.getActor(hero).health);
  const cards = offer.map((name, i) => {
    const { title, description } = (content.skills[name] ?? content.modifiers[name]).meta;
    return `Press ${i + 1} for ${title}. ${description}`;
  });
  const status = `Health ${health} · Level ${level} · Gems ${gems} of ${gemsNeeded(level)} · Move with WASD`;
  return [
    status,
    level === 1 ? notice : '',
    ...cards,
    result && `${result}. Press Enter to play again.`,
  ].join('\n');
}

function frame(now, before = now) {
  game.combat.advance((now - before) / 1000, () => game.beforeTick(direction()));
  draw(game);
  document.querySelector('p').textContent = describe(game);
  requestAnimationFrame((next) => frame(next, now));
}
requestAnimationFrame(frame);
