// A module hook, under which `fusillade` means the build in another checkout.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const FILES = { fusillade: 'dist/index.js', 'fusillade/arsenal': 'dist/arsenal.js' };
let checkout;

export function initialize(folder) {
  checkout = folder;
}

export function resolve(specifier, context, next) {
  const file = FILES[specifier];
  return next(file ? pathToFileURL(join(checkout, file)).href : specifier, context);
}
