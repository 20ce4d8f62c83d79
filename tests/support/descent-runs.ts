import { Events } from '../../src/engine/events.ts';
import { rulesFor } from '../../src/engine/setup.ts';
import { ExpeditionBot } from '../../src/modes/descent/bot/expedition-bot.ts';
import { SKILLS } from '../../src/modes/descent/bot/skills.ts';
import { causeName } from '../../src/modes/descent/sim/mechanics/causes.ts';
import { priceOf } from '../../src/modes/descent/sim/mechanics/offers.ts';
import { relicsOf } from '../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { NO_OFFER, offerAt } from '../../src/modes/descent/sim/mechanics/shop.ts';
import { descent } from '../../src/modes/descent/sim/mode.ts';
import { allMiners } from '../../src/modes/descent/sim/queries.ts';
import { startRun } from '../../src/modes/descent/sim/run.ts';
import { OWN_TABLES } from '../../src/modes/descent/sim/tables/own.ts';
import { hasDrawback } from '../../src/modes/descent/sim/tables/relics.ts';

/** The game's tables, with one more relic in every kit. */
function tablesWith(relic) {
  return { ...OWN_TABLES, kits: OWN_TABLES.kits.map((kit) => ({ ...kit, relics: [...kit.relics, relic] })) };
}

/** The rows on offer, and whether the purse would buy one that has no drawback. */
function shopOf(world) {
  const offers = [0, 1, 2].map((slot) => offerAt(world, slot)).filter((row) => row !== NO_OFFER);
  const isPlain = (row) => !hasDrawback(world.tables.relics[row]);
  return {
    offers,
    isAffordable: offers.some((row) => isPlain(row) && priceOf(world, row) <= world.state.purse),
  };
}

/** One whole expedition by bots: the same game as `deepfuse sim` plays, with more told of it. */
function playRun(difficulty, botName, seed, players, relic, given) {
  const options = { ...given, players: String(players) };
  const rules = rulesFor(descent, { mode: 'descent', rules: 'expedition', difficulty, options });
  const world = relic ? startRun(tablesWith(relic), rules, seed) : descent.generate(rules, seed);
  const miners = [...allMiners(world)];
  const bots = miners.map((miner) => new ExpeditionBot(world, miner, SKILLS[botName]));
  const [events, inputs] = [new Events(), new Uint32Array(players)];
  const counts = { minerDown: 0, minerRevived: 0, minerStunned: 0 };
  const shops = [];
  let cause;
  while (descent.outcome(world) === 'playing' && world.state.tick < rules.timeoutTicks) {
    for (let seat = 0; seat < players; seat++) inputs[seat] = bots[seat].input();
    events.clear();
    descent.step(world, inputs, events);
    for (let index = 0; index < events.count; index++) {
      const { kind, detail } = events.items[index];
      if (kind === 'lost') cause = causeName(world, detail);
      else if (kind === 'floorCleared' || kind === 'shopRerolled') shops.push(shopOf(world));
      else if (kind in counts) counts[kind]++;
    }
  }
  const outcome = descent.outcome(world);
  const { depth, score, playTicks, defusals, bombsLaid, heartsLost } = world.state;
  const total = (field) => bots.reduce((sum, bot) => sum + bot.digCounts[field], 0);
  return {
    outcome: outcome === 'playing' ? 'timeout' : outcome,
    minutes: playTicks / rules.ticksPerSecond / 60,
    ...{ cause, depth, score, defusals, bombsLaid, heartsLost, relics: relicsOf(world, miners[0]).length },
    ...{ deductions: total('deductions'), guesses: total('guesses'), ...counts },
    shops,
  };
}

/** On the seeds of `deepfuse sim --seed SEED --games COUNT`. Every miner starts with `relic`, if one is named. */
export const playRuns = (difficulty, botName, seed, count, players = 1, relic = undefined, options = {}) =>
  Array.from({ length: count }, (_, index) =>
    playRun(difficulty, botName, index === 0 ? seed : `${seed}-${index + 1}`, players, relic, options),
  );

export const winPercent = (runs) => (100 * runs.filter((run) => run.outcome === 'won').length) / runs.length;

/** Each cause with its share of the deaths in percent, the commonest first. */
export function causesOfDeath(runs) {
  const causes = runs.flatMap((run) => run.cause ?? []);
  return [...new Set(causes)]
    .map((cause) => [cause, (100 * causes.filter((each) => each === cause).length) / causes.length])
    .sort((a, b) => b[1] - a[1]);
}

/** Lets the default bot play the first miner for a time, and returns the kinds of the events. */
export function playBot(world, ticks, afterEvent = () => {}) {
  const bot = new ExpeditionBot(world, allMiners(world)[0], SKILLS.prospector);
  const [events, kinds] = [new Events(), []];
  for (let tick = 0; tick < ticks && descent.outcome(world) === 'playing'; tick++) {
    events.clear();
    descent.step(world, Uint32Array.of(bot.input()), events);
    for (const event of events.items.slice(0, events.count)) {
      kinds.push(event.kind);
      afterEvent(event);
    }
  }
  return kinds;
}
