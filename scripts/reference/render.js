const INTRODUCTION = `<!-- Generated from the field declarations by \`npx pnpm@10 docs:reference\`. Edit those, not this. -->

# Content reference

Every field that \`defineContent\` accepts. Content has seven optional sections: \`projectiles\`, \`skills\`, \`modifiers\`,
\`actors\` and \`pickups\` hold definitions by name, and \`stats\` and \`damageTypes\` list [names of your own](modifiers.md#stats).

- Any definition may also have \`meta\`, which the simulation ignores, and may [extend another](content-files.md#extending-a-definition).
- Any number but \`reserve\` and \`maxGenerations\` may [scale with level](skills.md#levels), and many [with readings](readings.md#amounts).
- A nested field marked *required* is required only when its parent is given.`;

const code = (text) => `\`${text}\``;
const row = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;

function defaultOf({ isOptional, fallback }) {
  if (!isOptional) return '*required*';
  if (fallback === undefined) return '';
  if (Array.isArray(fallback)) return code(`[${fallback.map((item) => JSON.stringify(item)).join(', ')}]`);
  return code(fallback >= 1e9 ? fallback.toExponential().replace('+', '') : JSON.stringify(fallback));
}

function rowsOf(fields, prefix = '') {
  return Object.entries(fields).flatMap(([name, field]) => {
    const { about, expected, shape } = field.spec;
    const children = (shape.item?.options?.[1] ?? shape.item ?? shape).fields ?? {};
    const inside = `${prefix}${name}${shape.is === 'list' ? '[]' : ''}.`;
    return [row([code(prefix + name), expected, defaultOf(field), about]), ...rowsOf(children, inside)];
  });
}

function table(fields) {
  return [row(['Field', 'Accepts', 'Default', 'Meaning']), '|---|---|---|---|', ...rowsOf(fields)].join('\n');
}

export function renderReference({ sections, kinds, commonEffectFields }) {
  const family = (name) => {
    const members = kinds.filter((kind) => kind.family === name);
    return [
      `${code('type')} is one of ${members.map(({ type }) => `[${code(type)}](#${type})`).join(', ')}.`,
      ...(name === 'effect' ? ['Every effect also takes:', table(commonEffectFields)] : []),
      ...members.flatMap(({ type, about, fields }) => [`### ${code(type)}`, about, table(fields)]),
    ];
  };
  const blocks = [
    INTRODUCTION,
    ['## Projectiles', table(sections.projectile)],
    ['## Skills', table(sections.skill)],
    ['## Modifiers', table(sections.modifier)],
    ['## Actors', table(sections.actor)],
    ['## Pickups', table(sections.pickup)],
    ['## Moves', ...family('move')],
    ['## Paths', ...family('path')],
    ['## Patterns', ...family('pattern')],
    ['## Effects', ...family('effect')],
  ];
  return `${blocks.flat().join('\n\n')}\n`;
}
