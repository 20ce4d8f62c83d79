const WARM_UP_MICROSECONDS = 300_000;
/** Long enough for the clock's grain not to matter. */
const ROUND_MICROSECONDS = 40_000;

/** CPU time, which other programs on the machine disturb far less than they do the wall clock. */
export function cpuMicroseconds(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

export function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** Microseconds for one operation, over as many whole laps of the cases as fill `budget`. */
function timeLaps({ run, prepare }, cases, budget) {
  let spent = 0;
  let laps = 0;
  // Batches grow, so that reading the clock is no part of a quick operation's time.
  for (let batch = 1; spent < budget; batch = prepare ? 1 : laps) {
    if (prepare) {
      for (const item of cases) {
        const prepared = prepare(item);
        // Each case is timed alone, so the time to read the clock is taken off.
        spent += cpuMicroseconds(() => run(item, prepared)) - cpuMicroseconds(() => {});
      }
    } else {
      spent += cpuMicroseconds(() => {
        for (let lap = 0; lap < batch; lap++) for (const item of cases) run(item);
      });
    }
    laps += batch;
  }
  return spent / laps / cases.length;
}

/**
 * Warms each contender up, then times them by turns, and returns the median microseconds of each for one case.
 * A contender is `{ run(case, prepared), prepare?(case) }`; `prepare` is not timed.
 */
export function race(contenders, cases, rounds = 9) {
  for (const contender of contenders) timeLaps(contender, cases, WARM_UP_MICROSECONDS);
  const times = contenders.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      times[index].push(timeLaps(contender, cases, ROUND_MICROSECONDS));
    }
  }
  return times.map(median);
}

export function check(holds, fault) {
  if (!holds) throw new Error(`Wrong answer: ${fault}`);
}
