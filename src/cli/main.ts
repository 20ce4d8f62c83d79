#!/usr/bin/env node
// The `deepfuse` command. Each subcommand is one file that exports a Command (command.ts): its name, its options
// with their help, and a `run` function. run.ts picks one, parses its arguments, and turns an InputError into a
// one-line message and exit code 2. docs/commands.md is the manual.
import { readFileSync } from 'node:fs';
import { runCommand } from './run.ts';

// The built command lies in dist/.
const MANIFEST = new URL('../package.json', import.meta.url);

/** The default first. Only the one that is named is loaded, so that a small one starts sooner. */
const LOADERS = {
  serve: async () => (await import('./serve.ts')).serve,
  play: async () => (await import('./play.ts')).play,
  sim: async () => (await import('./sim.ts')).sim,
  tournament: async () => (await import('./tournament.ts')).tournament,
  replay: async () => (await import('./replay.ts')).replay,
  level: async () => (await import('./level.ts')).level,
  pack: async () => (await import('./pack.ts')).pack,
  build: async () => (await import('./build.ts')).build,
  path: async () => (await import('./path.ts')).path,
  fov: async () => (await import('./fov.ts')).fov,
  mines: async () => (await import('./mines.ts')).mines,
  sprites: async () => (await import('./sprites.ts')).sprites,
  bench: async () => (await import('./bench.ts')).bench,
};

async function commandsFor(name: string): Promise<Parameters<typeof runCommand>[0]> {
  const all = Object.entries(LOADERS);
  const named = all.filter(([key]) => key === name);
  return Promise.all((named.length > 0 ? named : all).map(([, load]) => load()));
}

const args = process.argv.slice(2);
if (args[0] === '--version') console.log(JSON.parse(readFileSync(MANIFEST, 'utf8')).version);
else await runCommand(await commandsFor(args[0]), args);
