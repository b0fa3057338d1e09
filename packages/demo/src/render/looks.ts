export const WHITE = 0xffffff;
export const BLACK = 0x000000;

export const HERO_COLOUR = 0x8fe3ff;
export const SHIELD_COLOUR = 0x6fb1ff;

const DAMAGE_COLOURS: Record<string, number | undefined> = {
  fire: 0xffa066,
  frost: 0x9fe5ff,
  lightning: 0xfff275,
  poison: 0xb4f078,
  arcane: 0xd6b0ff,
};

export const colourOfDamage = (type: string) => DAMAGE_COLOURS[type] ?? WHITE;
