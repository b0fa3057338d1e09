import { armoury } from './scenes/armoury/armoury.ts';
import { startShell } from './shell/shell.ts';

await startShell([armoury]);
