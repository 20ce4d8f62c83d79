// Our ECS against others. Each library is checked against the model, and then timed in a fresh process.
import { fileURLToPath, pathToFileURL } from 'node:url';
import { bundle } from '../bundle.mjs';
import { check, median } from '../measure.mjs';
import { startSampler } from '../sampler.mjs';
import { MODELS } from './cases.mjs';

const PEERS = ['bitecs', 'bitecs-kept', 'piecs', 'koota', 'miniplex'];
const CHECKED_RUNS = 2;
const WARM_UP_MS = 300;
const ROUNDS = 9;
const ROUND_MS = 40;

const fileOf = (library) => fileURLToPath(new URL(`${library}.mjs`, import.meta.url));
const sorted = (values) => values.toSorted((a, b) => a - b).join();

/** After every system, each component must be on as many entities as in the model, with the same values. */
async function checkWork(file, name) {
  const { CASES } = await import(pathToFileURL(file));
  const { systems, valuesOf } = CASES.find((each) => each.name === name).prepare();
  let entities = MODELS[name].start;
  for (let run = 0; run < CHECKED_RUNS; run++) {
    for (const [index, model] of MODELS[name].systems.entries()) {
      entities = model(entities);
      systems[index]();
      for (const component of ['A', 'B', 'C', 'D', 'E', 'Z', 'Data']) {
        const wanted = entities.flatMap((entity) => entity[component] ?? []);
        check(sorted(valuesOf(component)) === sorted(wanted), `${file} has other values of ${component}`);
      }
    }
  }
}

async function race(name) {
  const ours = await bundle('ecs', { entryPoints: [fileOf('deepfuse')] });
  const files = [ours, ...PEERS.map(fileOf)];
  for (const file of files) await checkWork(file, name);
  const samplers = await Promise.all(files.map(startSampler));
  try {
    const timed = { name, size: MODELS[name].start.length };
    for (const sampler of samplers) await sampler.sample(timed, WARM_UP_MS);
    const times = samplers.map(() => []);
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, sampler] of samplers.entries())
        times[index].push(await sampler.sample(timed, ROUND_MS));
    return PEERS.map((peer, index) => ({ peer, ours: median(times[0]), theirs: median(times[index + 1]) }));
  } finally {
    for (const sampler of samplers) sampler.stop();
  }
}

export const ecsJobs = Object.keys(MODELS).map((name) => ({ name: `ecs-${name}`, run: () => race(name) }));
