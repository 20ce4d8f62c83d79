import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { encodeInput, Verb } from '../../../src/modes/minefield/sim/input.ts';
import { Hints } from '../../../src/modes/minefield/view/hints.ts';
import { t } from '../../../src/text/messages.ts';
import { AUDITS, openAudited } from '../../support/text-audit.ts';

const CORNER = '....*\n.....\n...*.\n.....';

async function open(audit, rowsOrLink) {
  const isFile = typeof rowsOrLink === 'string';
  const player = await openAudited(audit, isFile ? {} : { mode: 'minefield', seed: '1', ...rowsOrLink });
  if (isFile) player.driver.send({ kind: 'fileOpened', name: '1.txt', bytes: Buffer.from(rowsOrLink) });
  await player.settle();
  return Object.assign(player, {
    play(verb, x, y) {
      player.app.session.order(encodeInput(verb, y * player.game().world.width + x));
      player.app.session.takeTurns(0);
      player.frames(4, 250);
    },
    /** Audits the screen, which must be saying this message. */
    check(key, args) {
      player.audit(key);
      assert.match(player.screen().status, t(key, args));
    },
  });
}

for (const audit of AUDITS) {
  const where = `${audit.lang} at ${audit.window.slice(0, 2).join('×')}`;

  test(`${where}: a large board, its lessons, and the question before help`, async () => {
    const player = await open(audit, { width: '200', height: '100', mines: '3000', rules: 'classic' });
    player.audit('the first lesson');
    player.click('hint');
    player.check('minefield-start-no-hint');
    const ranked = await open(audit, { difficulty: 'easy' });
    ranked.play(Verb.dig, 4, 4);
    ranked.click('odds');
    ranked.audit('the question');
    assert.is.not(ranked.screen().name, 'playing');
    assert.equal([...player.faults(), ...ranked.faults()], []);
  });

  test(`${where}: hints, odds and a win`, async () => {
    const player = await open(audit, `@${CORNER.slice(1)}`);
    player.audit('the ticked cell');
    player.play(Verb.dig, 0, 0);
    player.click('hint');
    player.check('minefield-hint-safe');
    player.click('odds');
    player.check('minefield-odds');
    player.press('ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight');
    player.audit('the odds at the cursor');
    for (const [cell, isMine] of player.game().world.secretCells.mine.entries())
      if (!isMine && player.game().world.cells.shown[cell] < 0)
        player.play(Verb.dig, cell % 5, Math.floor(cell / 5));
    player.frames(8, 250);
    await player.settle();
    player.audit();
    assert.equal([player.screen().name, player.faults()], ['ended', []]);
  });

  test(`${where}: a refused deal, and a position that is too hard to count`, async () => {
    const undealt = await open(audit, { width: '200', height: '100', mines: '3000' });
    undealt.app.session.view.react({ kind: 'dealRefused', cell: 0 });
    undealt.check('minefield-start-refused');
    const player = await open(audit, CORNER);
    const { update } = Hints.prototype;
    // A real one takes seconds to give up on.
    Hints.prototype.update = function () {
      const tooHard = { kind: 'too-hard' };
      for (const job of [this.hint, this.odds]) if (job) job.answer = tooHard;
      if (this.loss) this.loss.answer = { mine: 4, verdict: tooHard, alternative: tooHard };
    };
    try {
      player.play(Verb.dig, 0, 0);
      for (const tool of ['hint', 'odds']) {
        player.click(tool);
        player.check('minefield-too-hard');
      }
      player.click('odds');
      player.play(Verb.dig, 4, 0);
      player.check('minefield-loss-guess.too-hard');
      player.check('minefield-loss-safe.too-hard');
    } finally {
      Hints.prototype.update = update;
    }
    assert.equal([...undealt.faults(), ...player.faults()], []);
  });

  test(`${where}: a guess, each kind of loss, and the results`, async () => {
    const { dig, flag, chord } = Verb;
    // biome-ignore format: a table reads best in rows
    for (const [rows, moves, key, args] of [
      [CORNER, [[flag, 3, 3], [chord, 2, 3]], 'minefield-loss-chord', { number: 1 }],
      [CORNER, [[dig, 4, 0]], 'minefield-loss-safe.numbers'],
      ['..*\n...', [[dig, 2, 0]], 'minefield-loss-best-guess'],
      ['@.*.*.', [[dig, 2, 0]], 'minefield-loss-proof.number', { number: 1 }],
    ]) {
      const player = await open(audit, rows);
      player.play(dig, 0, 0);
      player.click('hint');
      player.audit('a hint');
      for (const move of moves) player.play(...move);
      player.check(key, args);
      await player.choose('results');
      player.audit();
      assert.equal(player.faults(), []);
    }
  });
}

test('a change of language reaches the caption and the tools at once', async () => {
  const player = await open({ ...AUDITS[0], lang: 'en' }, '@*..\n....\n....\n...*');
  player.play(Verb.dig, 0, 0);
  player.click('odds');
  player.frames(2);
  player.app.dispatch({ kind: 'changeSettings', change: { language: 'fr' } });
  while (t('language-name') === 'English') await player.settle();
  player.frames(2);
  assert.match(player.driver.shown.scene.notes[0].text, 'Autres cases\u00a0: 8,3\u00a0%');
  assert.ok(player.screen().tools.some(({ label }) => label === 'Indice'));
});

test.run();
