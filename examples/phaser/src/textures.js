/** Draws every sprite in code, facing +x, so that there is nothing to load. */
export function makeTextures(scene) {
  function texture(key, width, height, draw) {
    const pen = scene.make.graphics();
    draw(pen);
    pen.generateTexture(key, width, height).destroy();
  }

  texture('floor', 60, 60, (pen) => pen.lineStyle(2, 0x1b2238).strokeRect(0, 0, 60, 60));
  texture('hero', 48, 48, (pen) => {
    pen.fillStyle(0x5ee0ff, 0.15).fillCircle(24, 24, 20);
    pen.fillStyle(0xe8fbff).fillRoundedRect(26, 20, 20, 8, 2);
    pen.fillStyle(0x38bdf0).fillCircle(24, 24, 14);
    pen.fillStyle(0xe8fbff).fillCircle(24, 24, 5);
  });
  texture('slime', 40, 40, (pen) => {
    pen.fillStyle(0xff5c7a, 0.15).fillCircle(20, 20, 19);
    pen.fillStyle(0xf0506e).fillCircle(20, 20, 14);
    pen.fillStyle(0xffffff).fillCircle(26, 15, 4).fillCircle(26, 25, 4);
    pen.fillStyle(0x121726).fillCircle(28, 15, 2).fillCircle(28, 25, 2);
  });
  texture('bolt', 28, 12, (pen) => {
    for (let i = 0; i < 4; i++) pen.fillStyle(0xff9a1f, 0.25).fillEllipse(14 + i, 6, 28 - 3 * i, 11 - 2 * i);
    pen.fillStyle(0xfff2c2).fillEllipse(19, 6, 12, 4);
  });
  texture('spark', 6, 6, (pen) => pen.fillStyle(0xff8fa3).fillCircle(3, 3, 3));
}
