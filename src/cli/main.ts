#!/usr/bin/env node
// The `deepfuse` command. Each subcommand is one file that exports a Command (command.ts): its name, its options
// with their help, and a `run` function. run.ts picks one, parses its arguments, and turns an InputError into a
// one-line message and exit code 2. docs/commands.md is the manual.
import { readFileSync } from 'node:fs';
import { bench } from './bench.ts';
import { build } from './build.ts';
import { fov } from './fov.ts';
import { level } from './level.ts';
import { mines } from './mines.ts';
import { pack } from './pack.ts';
import { path } from './path.ts';
import { play } from './play.ts';
import { replay } from './replay.ts';
import { runCommand } from './run.ts';
import { serve } from './serve.ts';
import { sim } from './sim.ts';
import { sprites } from './sprites.ts';

// The built command lies in dist/.
const MANIFEST = new URL('../package.json', import.meta.url);

const args = process.argv.slice(2);
if (args[0] === '--version') console.log(JSON.parse(readFileSync(MANIFEST, 'utf8')).version);
else await runCommand([serve, play, sim, replay, level, pack, build, path, fov, mines, sprites, bench], args);
