// Imported first by the build, which every install of a clone runs. npm itself only warns of the wrong Node.
import { readFileSync } from 'node:fs';
import satisfies from 'semver/functions/satisfies.js';

const { engines } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

if (!satisfies(process.versions.node, engines.node, { includePrerelease: true })) {
  console.error(`Fusillade needs Node ${engines.node}, and this is ${process.versions.node}.`);
  process.exit(1);
}
