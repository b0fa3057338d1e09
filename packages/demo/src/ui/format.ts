import type { Dropped } from 'fusillade';

const MOST_LISTED = 4;

export const wholeNumber = (value: number) => Math.round(value).toLocaleString('en');

/** As minutes and seconds, such as 1:05. */
export const clockTime = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Such as "a, b and c". A long list is cut short. */
export function listOf(names: readonly string[]): string {
  const more = names.length - MOST_LISTED;
  return new Intl.ListFormat('en-GB').format(
    more > 1 ? [...names.slice(0, MOST_LISTED), `${more} more`] : names,
  );
}

export const lossOf = (dropped: readonly Dropped[]) =>
  `What was in play from ${listOf([...new Set(dropped.map(({ key }) => key))])} has ended, since the content has changed.`;
