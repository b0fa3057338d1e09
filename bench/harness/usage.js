export function refuse(message) {
  console.error(message);
  process.exit(2);
}

export function readCount(name, given) {
  const count = Number(given);
  return Number.isInteger(count) && count > 0
    ? count
    : refuse(`${name} must be a whole number above 0, but is ${given}.`);
}

/** A filter is a name or the part before a dash: `horde` is every size of it. No filter is all. */
export function select(choices, filters) {
  if (filters.length === 0) return choices;
  return filters.flatMap((filter) => {
    const found = choices.filter(({ name }) => `${name}-`.startsWith(`${filter}-`));
    if (found.length > 0) return found;
    return refuse(`Nothing matches "${filter}". There are: ${choices.map(({ name }) => name).join(', ')}.`);
  });
}
