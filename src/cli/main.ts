#!/usr/bin/env node
import { level } from './level.ts';
import { runCommand } from './run.ts';
import { serve } from './serve.ts';
import { sim } from './sim.ts';

await runCommand([serve, sim, level], process.argv.slice(2));
