import { resolve } from 'node:path';
import { Command } from 'commander';
import { tryOut } from './packaging/try-out.ts';

const command = new Command('npm run package:try --').argument('<EXECUTABLE>', 'an installed or unpacked game').parse();
const executable = resolve(process.env.INIT_CWD ?? '.', command.args[0]);
await tryOut(executable).catch((error: Error) => command.error(error.message));
console.log(`${executable} started, won a level and quit.`);
