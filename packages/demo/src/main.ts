import { archery } from './scenes/archery/archery.ts';
import { armoury } from './scenes/armoury/armoury.ts';
import { artillery } from './scenes/artillery/artillery.ts';
import { horde } from './scenes/horde/horde.ts';
import { survive } from './scenes/survive/survive.ts';
import { viewerOf } from './scenes/viewer/viewer.ts';
import { startShell } from './shell/shell.ts';

await startShell([armoury, survive, artillery, archery, horde], viewerOf);
