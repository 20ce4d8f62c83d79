import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { causesOfDeath, playRuns, winPercent } from '../../support/descent-runs.ts';
import { soakCount } from '../../support/soak.ts';

const RUNS = soakCount(4, 200);
const play = (difficulty, bot) => playRuns(difficulty, bot, 'balance', RUNS);
const meanDepth = (runs) => runs.reduce((sum, run) => sum + run.depth, 0) / runs.length;
let normal;

test.before(() => {
  normal = play('normal', 'prospector');
});

test('the bot ends every run with no guess, wins most easy ones, and wins fewer as they get harder', () => {
  const byDifficulty = [play('easy', 'prospector'), normal, play('hard', 'prospector')];
  assert.equal(
    byDifficulty.flat().filter((run) => run.outcome === 'timeout' || run.guesses > 0),
    [],
  );
  const [easyWins, normalWins, hardWins] = byDifficulty.map(winPercent);
  console.log(
    `note: expedition wins of ${RUNS} runs, easy to hard: ${easyWins}%, ${normalWins}%, ${hardWins}%`,
  );
  assert.ok(easyWins >= 50 && easyWins > hardWins);
  // A handful of runs cannot show the rest.
  if (RUNS < 200) return;
  assert.ok(easyWins >= 90 && normalWins >= 50 && normalWins <= 75 && hardWins >= 15 && hardWins <= 35);
  assert.ok(causesOfDeath(normal)[0][1] <= 30, causesOfDeath(normal).join(' '));
});

for (const bot of ['no-bombs', 'no-defusing', 'guesser']) {
  test(`${bot} wins at least 15 points less on the same seeds`, () => {
    const runs = play('normal', bot);
    console.log(`note: ${bot} wins ${winPercent(runs)}%, and the whole bot ${winPercent(normal)}%`);
    assert.not(runs.some((run) => run.outcome === 'timeout'));
    assert.ok(winPercent(runs) <= winPercent(normal) - 15 && meanDepth(runs) < meanDepth(normal));
  });
}

// A handful of runs cannot show it.
(RUNS < 200 ? test.skip : test)('taking every risky hatch scores more and wins less than taking none', () => {
  const [cautious, reckless] = ['cautious', 'reckless'].map((bot) => play('normal', bot));
  const totalScore = (runs) => runs.reduce((sum, run) => sum + run.score, 0);
  assert.ok(totalScore(reckless) > totalScore(cautious));
  assert.ok(winPercent(reckless) < winPercent(cautious));
});

test.run();
