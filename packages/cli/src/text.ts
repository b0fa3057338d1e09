/** Spells out the characters that a terminal would obey rather than show. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** JSON that is as safe to print as `printable` text. It reads back the same. */
export const toJson = (value: unknown) =>
  `${JSON.stringify(value, null, 2).split('\n').map(printable).join('\n')}\n`;

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
