import { ContentError, parseContent } from 'fusillade';
import { expect } from 'vitest';

export function problemsIn(text) {
  try {
    parseContent(text);
    return [];
  } catch (error) {
    expect(error).toBeInstanceOf(ContentError);
    return error.problems;
  }
}

export const saying = (text) => expect.stringContaining(text);
export const straight = (fields = {}) => ({ type: 'direction', speed: 100, ...fields });
