import { Events } from '../../src/engine/events.ts';
import { ExpeditionBot } from '../../src/modes/descent/bot/expedition-bot.ts';
import { SKILLS } from '../../src/modes/descent/bot/skills.ts';
import { causeName } from '../../src/modes/descent/sim/mechanics/causes.ts';
import { relicsOf } from '../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { descent } from '../../src/modes/descent/sim/mode.ts';
import { minerInSeat } from '../../src/modes/descent/sim/queries.ts';

/** One whole expedition by a bot: the same game as `deepfuse sim` plays, with more told of it. */
function playRun(difficulty, botName, seed) {
  const rules = descent.rules.expedition[difficulty];
  const world = descent.generate(rules, seed);
  const miner = minerInSeat(world, 0);
  const bot = new ExpeditionBot(world, miner, SKILLS[botName]);
  const [events, inputs] = [new Events(), new Uint32Array(1)];
  while (descent.outcome(world) === 'playing' && world.state.tick < rules.timeoutTicks) {
    inputs[0] = bot.input();
    events.clear();
    descent.step(world, inputs, events);
  }
  const outcome = descent.outcome(world);
  const { depth, playTicks, defusals, bombsLaid, heartsLost } = world.state;
  return {
    outcome: outcome === 'playing' ? 'timeout' : outcome,
    cause: outcome === 'lost' ? causeName(world, world.components.Miner.hurtBy[miner]) : undefined,
    minutes: playTicks / rules.ticksPerSecond / 60,
    ...{ depth, defusals, bombsLaid, heartsLost, relics: relicsOf(world, miner).length },
    ...bot.digCounts,
  };
}

/** On the seeds of `deepfuse sim --seed SEED --games COUNT`. */
export const playRuns = (difficulty, botName, seed, count) =>
  Array.from({ length: count }, (_, index) =>
    playRun(difficulty, botName, index === 0 ? seed : `${seed}-${index + 1}`),
  );

export const winPercent = (runs) => (100 * runs.filter((run) => run.outcome === 'won').length) / runs.length;

/** Each cause with its share of the deaths in percent, the commonest first. */
export function causesOfDeath(runs) {
  const causes = runs.flatMap((run) => run.cause ?? []);
  return [...new Set(causes)]
    .map((cause) => [cause, (100 * causes.filter((each) => each === cause).length) / causes.length])
    .sort((a, b) => b[1] - a[1]);
}
