// A job is `{ name, run }`. Its `run(say)` reports progress through `say`, and resolves to one row a peer:
// `{ peer, ours, theirs, note? }`, with both times in microseconds. A row may name a `job` of its own.
import { ecsJobs } from './ecs/jobs.mjs';
import { cave } from './grid/cave.mjs';
import { flowField } from './grid/flow-field.mjs';
import { fourWay, fourWay512 } from './grid/four-way.mjs';
import { fov } from './grid/fov.mjs';
import { astar, jps512, jpsCave } from './grid/octile.mjs';
import { sprites } from './sprites/job.mjs';

export const JOBS = [jpsCave, jps512, astar, flowField, fov, cave, fourWay, fourWay512, ...ecsJobs, sprites];
