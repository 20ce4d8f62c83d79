// Prints what Descent's shop offers the bot, and how each relic moves its win rate when it is given at the start.
// Usage: npm run bench:relics -- [--runs N] [--seed S] [RELIC...]
// With no relic named it measures them all, and with `none` only the shop. Every row plays the same seeds, on normal.
import { parseArgs } from 'node:util';
import { OWN_TABLES } from '../src/modes/descent/sim/tables/own.ts';
import { playRuns, winPercent } from '../tests/support/descent-runs.ts';

const { values, positionals } = parseArgs({
  options: { runs: { type: 'string', default: '200' }, seed: { type: 'string', default: 'balance' } },
  allowPositionals: true,
});
const all = OWN_TABLES.relics.map(({ name }) => name);
const names = positionals.length > 0 ? positionals.filter((name) => name !== 'none') : all;
if (!/^([2-9]|[1-9]\d{1,5})$/.test(values.runs) || !names.every((name) => all.includes(name))) {
  console.error(`--runs takes a whole number from 2, and a relic is none or one of ${all.join(', ')}`);
  process.exit(2);
}

const play = (relic) => playRuns('normal', 'prospector', values.seed, Number(values.runs), 1, relic);
const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;

const usual = play(undefined);
const visits = usual.map(({ shops }) => shops).filter((shops) => shops.length > 0);
const offered = visits.map((shops) => new Set(shops.flatMap(({ offers }) => offers)));
const shares = offered.flatMap((own) =>
  offered
    .filter((other) => other !== own)
    .map((other) => [...own].filter((row) => other.has(row)).length / own.size),
);
console.log(
  `First shops with a relic that the purse buys: ${percent(mean(visits.map(([first]) => Number(first.isAffordable))))}`,
);
console.log(`Relics offered in a run: ${mean(offered.map(({ size }) => size)).toFixed(1)}`);
console.log(`Share of them that another run is offered too: ${percent(mean(shares))}`);
console.log(`Relics owned at the end: ${mean(usual.map(({ relics }) => relics)).toFixed(1)}\n`);

console.log('| relic | wins | points | timeouts |\n| --- | --- | --- | --- |');
for (const name of ['none', ...names]) {
  const runs = name === 'none' ? usual : play(name);
  const timeouts = runs.filter(({ outcome }) => outcome === 'timeout').length;
  const points = winPercent(runs) - winPercent(usual);
  console.log(`| ${name} | ${winPercent(runs).toFixed(1)}% | ${points.toFixed(1)} | ${timeouts} |`);
}
