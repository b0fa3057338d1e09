import Phaser from 'phaser';
import { Arena } from './arena.js';

export const game = new Phaser.Game({
  width: 960,
  height: 540,
  backgroundColor: '#121726',
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  physics: { default: 'arcade' },
  scene: Arena,
});
