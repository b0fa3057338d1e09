// What `swarm-items` adds to `swarm`.
const line = (stat, terms, condition) => ({ stats: [{ stat, ...terms, if: condition }] });
const proc = (on, chance, effect) => ({ triggers: [{ on, chance, effects: [effect] }] });
const damage = (per) => ({ type: 'damage', amount: { per } });

const conditionalLines = {
  opener: line('damage', { increase: 0.1 }, { 'target.healthShare': { above: 0.9 } }),
  finisher: line('damage', { increase: 0.1 }, { 'target.healthShare': { below: 0.3 } }),
  focus: line('damage', { increase: 0.05 }, { distance: { below: 100 } }),
  blight: line('damage', { add: { per: { 'target.stacks.poisoned': 0.1 } } }, { 'target.shield': false }),
  fury: line('damage', { increase: 0.2 }, { 'self.healthShare': { below: 0.5 } }),
  shatterer: line('critChance', { add: 0.02 }, { 'target.stacks.chilled': true }),
  dagger: line('critMultiplier', { add: 0.2 }, { behind: true }),
  thirst: line('lifeSteal', { add: 0.01 }, { 'self.healthShare': { below: 1 } }),
  sprinter: line('castRate', { increase: 0.2 }, { 'self.speed': true }),
  panic: line('area', { increase: 0.2 }, { 'self.healthShare': { below: 0.25 } }),
};

const derivedProcs = {
  echo: proc('hit', 0.05, damage({ triggerDamage: 0.8 })),
  gouge: proc('hit', 0.05, damage({ 'target.health': 0.002 })),
  rend: proc('crit', 0.25, damage({ triggerDamage: 0.3 })),
  leech: proc('hit', 0.05, { type: 'heal', to: 'self', amount: { per: { triggerDamage: 0.1 } } }),
  spill: proc('kill', 1, { type: 'aoe_finish', radius: 30, effects: [damage({ overkill: 1 })] }),
};

export const moreItems = { ...conditionalLines, ...derivedProcs };
export const shield = { absorb: { amount: 200, rechargeAfter: 1, rechargePerSecond: 50 } };
