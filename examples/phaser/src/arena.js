import { createCombat } from 'fusillade';
import Phaser from 'phaser';
import { content } from './content.js';
import { makeTextures } from './textures.js';

const RADIUS = 14;
const HERO_SPEED = 220;
const SLIME_SPEED = 60;
const MOST_SLIMES = 12;
const TEXT = { fontFamily: 'system-ui, sans-serif', fontSize: 18, color: '#dfe7ff', resolution: 2 };

/** Phaser moves the characters and draws. Fusillade aims, flies the shots and keeps health. */
export class Arena extends Phaser.Scene {
  init() {
    if (!this.textures.exists('hero')) makeTextures(this);
    this.combat = createCombat({ content });
    /** By actor. */
    this.sprites = new Map();
    this.bolts = [];
    this.kills = 0;
  }

  create() {
    this.add.tileSprite(480, 270, 960, 540, 'floor');
    this.slimes = this.physics.add.group();
    this.hero = this.addFighter('hero', {
      x: 480,
      y: 270,
      team: 'hero',
      health: 100,
    }).setCollideWorldBounds();
    const pillars = [240, 720].map((x) => this.addPillar(x, 270));
    this.physics.add.collider(this.slimes, [this.slimes, ...pillars]);
    this.physics.add.collider(this.hero, pillars);
    this.time.addEvent({ delay: 600, loop: true, callback: () => this.addSlime() });

    this.keys = this.input.keyboard.addKeys('W,A,S,D');
    const burst = {
      speed: { min: 40, max: 200 },
      lifespan: 350,
      scale: { start: 1, end: 0 },
      emitting: false,
    };
    this.sparks = this.add.particles(0, 0, 'spark', burst).setDepth(1);
    this.hud = this.add.text(20, 16, '', TEXT).setDepth(2);
    this.add.text(940, 16, 'WASD to move · hold the pointer to fire', TEXT).setOrigin(1, 0).setDepth(2);
    this.listen();
  }

  addFighter(texture, fields) {
    const sprite = this.physics.add.image(fields.x, fields.y, texture);
    sprite.setCircle(RADIUS, sprite.width / 2 - RADIUS, sprite.height / 2 - RADIUS);
    // `driven`, because Arcade Physics moves it.
    sprite.actor = this.combat.addActor({ ...fields, radius: RADIUS, driven: true });
    this.sprites.set(sprite.actor, sprite);
    return sprite;
  }

  addSlime() {
    if (this.slimes.getLength() >= MOST_SLIMES) return;
    const { x, y } = Phaser.Geom.Rectangle.GetPoint(this.physics.world.bounds, Math.random());
    const slime = this.addFighter('slime', { x, y, team: 'slimes', health: 40 });
    this.slimes.add(slime);
    this.combat.equip(slime.actor, 'bite');
  }

  /** Phaser's body stops walkers, and Fusillade's box stops shots. */
  addPillar(x, y) {
    this.combat.addBox({ x, y, width: 60, depth: 120 });
    return this.physics.add.existing(
      this.add.rectangle(x, y, 60, 120, 0x28324f).setStrokeStyle(2, 0x4a5a8a),
      true,
    );
  }

  listen() {
    const { combat, sprites } = this;
    combat.events.on('damage', ({ x, y }) => this.sparks.explode(4, x, y));
    combat.events.on('displace', ({ target, dx, dy }) => {
      const sprite = sprites.get(target);
      sprite?.setPosition(sprite.x + dx, sprite.y + dy);
    });
    combat.events.on('kill', ({ target, x, y }) => {
      if (target === this.hero.actor) return this.scene.restart();
      this.kills++;
      this.sparks.explode(20, x, y);
      sprites.get(target).destroy();
      sprites.delete(target);
      combat.removeActor(target);
    });
  }

  update(_, milliseconds) {
    this.steer();
    this.drawBolts(this.combat.advance(milliseconds / 1000, () => this.beforeTick()));
    this.hud.setText(`Health ${this.combat.getActor(this.hero.actor).health}    Kills ${this.kills}`);
  }

  steer() {
    const { hero, keys } = this;
    hero.body.velocity
      .set(keys.D.isDown - keys.A.isDown, keys.S.isDown - keys.W.isDown)
      .setLength(HERO_SPEED);
    hero.rotation = Phaser.Math.Angle.BetweenPoints(hero, this.input.activePointer);
    for (const slime of this.slimes.getChildren())
      slime.rotation = this.physics.moveToObject(slime, hero, SLIME_SPEED);
  }

  beforeTick() {
    for (const [actor, { x, y, body }] of this.sprites) {
      this.combat.updateActor(actor, { x, y, vx: body.velocity.x, vy: body.velocity.y });
    }
    const { x, y, isDown } = this.input.activePointer;
    // While the blaster is cooling down, this is refused and costs nothing.
    if (isDown) this.combat.cast(this.hero.actor, 'blaster', { at: { x, y } });
  }

  /** Shots have no Phaser bodies. A pool of images is laid over them each frame. */
  drawBolts(alpha) {
    const { Position: now, PreviousPosition: before, Flight } = this.combat.components;
    const live = this.combat.liveProjectiles('bolt');
    while (this.bolts.length < live.length) this.bolts.push(this.add.image(0, 0, 'bolt').setBlendMode('ADD'));
    for (const [i, image] of this.bolts.entries()) image.setVisible(i < live.length);
    for (const [i, entity] of live.entries()) {
      const image = this.bolts[i];
      image.x = Phaser.Math.Linear(before.x[entity], now.x[entity], alpha);
      image.y = Phaser.Math.Linear(before.y[entity], now.y[entity], alpha);
      image.rotation = Math.atan2(Flight.headingY[entity], Flight.headingX[entity]);
    }
  }
}
