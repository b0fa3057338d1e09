import type { ContentFiles } from 'fusillade';

/** The modifier that keeps the hero of the stock encounters alive. With no health at all, its items would read 1e100. */
export const UNDYING = '(undying)';

const undying = { triggers: [{ on: 'lethal', effects: [{ type: 'heal', to: 'self', amount: 1e9 }] }] };

/** The content that trials need. */
export const withUndying = (files: ContentFiles): ContentFiles => ({
  ...files,
  [`${UNDYING}.json`]: JSON.stringify({ modifiers: { [UNDYING]: undying } }),
});
