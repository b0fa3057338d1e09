const json = (value) => `${JSON.stringify(value, null, 2)}\n`;

/** The schema of a content file, and one for each kind of file that holds a single definition. */
export function renderSchemas({ contentSchema, sections }) {
  const schema = contentSchema();
  const singles = Object.keys(sections).map((section) => [
    `schema/${section}.json`,
    json({ $schema: schema.$schema, $ref: `../schema.json#/definitions/${section}File` }),
  ]);
  return { 'schema.json': json(schema), ...Object.fromEntries(singles) };
}
