// Prints Descent's balance, from whole runs by its bots.
// Usage: npm run bench:balance -- [--runs N] [--seed S] [--only DIFFICULTY] [--bots A,B] [--kit K] [--players N]
//                                 [--length L] [--rank N]
// The whole bot plays each difficulty, and the others play normal. With --only, all of them play that one.
// With --players, only parties of whole bots play.
// With --mode heist, it prints Heist's balance instead.
import { parseArgs } from 'node:util';
import { DIFFICULTIES } from '../src/engine/mode.ts';
import { BOT_NAMES } from '../src/modes/descent/bot/skills.ts';
import { OWN_TABLES } from '../src/modes/descent/sim/tables/own.ts';
import { causesOfDeath, playRuns, winPercent } from '../tests/support/descent-runs.ts';
import { printHeistBalance } from './balance-heist.mjs';

const text = (fallback) => ({ type: 'string', default: fallback });
const { values } = parseArgs({
  options: {
    mode: text('descent'),
    runs: text('200'),
    seed: text('balance'),
    only: { type: 'string' },
    bots: text(BOT_NAMES.join()),
    kit: text(OWN_TABLES.kits[0].name),
    players: text('1'),
    length: text('full'),
    rank: text('0'),
  },
});
if (!/^[1-9]\d{0,5}$/.test(values.runs) || !DIFFICULTIES.includes(values.only ?? 'normal')) {
  console.error(`--runs takes a whole number from 1, and --only one of ${DIFFICULTIES.join(', ')}`);
  process.exit(2);
}

if (values.mode === 'heist') {
  printHeistBalance(values.only ? [values.only] : DIFFICULTIES, values.seed, Number(values.runs));
  process.exit(0);
}
if (values.mode !== 'descent') {
  console.error('--mode takes descent or heist');
  process.exit(2);
}

if (!/^[1-4]$/.test(values.players)) {
  console.error('--players takes a number from 1 to 4');
  process.exit(2);
}
if (!/^(full|short)$/.test(values.length) || !/^(\d|10)$/.test(values.rank)) {
  console.error('--length takes full or short, and --rank a number from 0 to 10');
  process.exit(2);
}
const [bots, kits] = [values.bots.split(','), OWN_TABLES.kits.map(({ name }) => name)];
if (!bots.every((bot) => BOT_NAMES.includes(bot)) || !kits.includes(values.kit)) {
  console.error(`--bots takes some of ${BOT_NAMES.join(', ')}, and --kit one of ${kits.join(', ')}`);
  process.exit(2);
}
const players = Number(values.players);

const sum = (runs, field) => runs.reduce((total, run) => total + run[field], 0);
const aFloor = (field) => (runs) => (sum(runs, field) / sum(runs, 'depth')).toFixed(1);
const COLUMNS = {
  wins: (runs) => `${winPercent(runs).toFixed(1)}%`,
  'mean score': (runs) => Math.round(sum(runs, 'score') / runs.length),
  timeouts: (runs) => runs.filter((run) => run.outcome === 'timeout').length,
  'minutes a win': (runs) => {
    const wins = runs.filter((run) => run.outcome === 'won');
    return wins.length > 0 ? (sum(wins, 'minutes') / wins.length).toFixed(1) : '-';
  },
  'deductions a floor': aFloor('deductions'),
  'defusals a floor': aFloor('defusals'),
  'bombs a floor': aFloor('bombsLaid'),
  ...(players > 1 && {
    'falls a floor': aFloor('minerDown'),
    'friends stunned': (runs) => sum(runs, 'minerStunned'),
  }),
  guesses: (runs) => sum(runs, 'guesses'),
  deaths: (runs) =>
    causesOfDeath(runs)
      .map(([cause, percent]) => `${cause} ${percent.toFixed(0)}%`)
      .join(', '),
};

const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
const [whole, ...ablated] = BOT_NAMES;
const headings = ['difficulty', 'bot', ...Object.keys(COLUMNS)];
printRow(headings);
printRow(headings.map(() => '---'));
for (const [difficulty, bot] of [
  ...(values.only ? [values.only] : DIFFICULTIES).map((each) => [each, whole]),
  ...(players > 1 ? [] : ablated).map((each) => [values.only ?? 'normal', each]),
].filter(([, each]) => bots.includes(each))) {
  const runs = playRuns(difficulty, bot, values.seed, Number(values.runs), players, undefined, {
    length: values.length,
    rank: values.rank,
    kit: values.kit,
  });
  printRow([difficulty, bot, ...Object.values(COLUMNS).map((column) => column(runs))]);
}
