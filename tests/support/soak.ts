/** The full count under `npm run soak`, and a seeded sample of it otherwise. */
export const soakCount = (sample, full) => (process.env.SOAK ? full : sample);

/** Options for a quick, repeatable fast-check property. */
export const seeded = (runs = 100) => ({ seed: 2016, numRuns: soakCount(runs, runs * 20) });
