// Times cases in a process of their own, so that they share no heap and no optimised code with their rivals.
import { fork } from 'node:child_process';

/**
 * `file` is a module that exports `CASES`, as src/tools/bench/case.ts describes them. Resolves to its `cases`, each a
 * name and a size, and to `sample(case, leastMs)`, which gives the CPU microseconds of one run.
 */
export async function startSampler(file) {
  const sampler = fork(new URL('sampler-process.mjs', import.meta.url), [file]);
  let waiting;
  sampler.on('message', (message) => waiting.resolve(message));
  sampler.on('exit', () => waiting.reject(new Error(`The cases of ${file} stopped.`)));
  const answer = () =>
    new Promise((resolve, reject) => {
      waiting = { resolve, reject };
    });
  return {
    cases: await answer(),
    sample({ name, size }, leastMs) {
      sampler.send({ name, size, leastMs });
      return answer();
    },
    stop: () => sampler.kill(),
  };
}
