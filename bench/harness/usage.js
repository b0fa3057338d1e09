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
