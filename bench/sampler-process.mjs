// The process that sampler.mjs starts. It lists the cases of a module, and then times one whenever it is asked to.
import { pathToFileURL } from 'node:url';
import { cpuMicroseconds } from './measure.mjs';

const { CASES } = await import(pathToFileURL(process.argv[2]));
const trials = new Map();

/** The mean microseconds of a run, over as many whole batches as fill `leastMs`. */
function sample(trial, leastMs) {
  let spent = 0;
  let runs = 0;
  while (spent < leastMs * 1000) {
    trial.reset?.();
    const batch = trial.runsEach ?? Math.max(1, runs);
    spent += cpuMicroseconds(() => {
      for (let run = 0; run < batch; run++) trial.run();
    });
    runs += batch;
  }
  return spent / runs;
}

process.on('message', ({ name, size, leastMs }) => {
  const found = CASES.find((each) => each.name === name && each.size === size);
  if (!trials.has(found)) trials.set(found, found.prepare());
  process.send(sample(trials.get(found), leastMs));
});
process.send(CASES.map(({ name, size }) => ({ name, size })));
