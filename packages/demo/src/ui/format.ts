export const wholeNumber = (value: number) => Math.round(value).toLocaleString('en');

/** As minutes and seconds, such as 1:05. */
export const clockTime = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
