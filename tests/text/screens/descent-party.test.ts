import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { giveRelic } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { t } from '../../../src/text/messages.ts';
import { RELICS } from '../../support/descent.ts';
import { A, B, C, D } from '../../support/descent-party.ts';
import { startParty } from '../../support/descent-party-app.ts';
import { sceneText } from '../../support/descent-view.ts';
import { AUDITS, openAudited } from '../../support/text-audit.ts';

const FOUR = ['left', 'right', 'Pad0', 'Pad1'];

for (const audit of AUDITS) {
  test(`every screen of a party holds its text: ${audit.lang} at ${audit.window.join(' ')}`, async () => {
    const player = await openAudited(audit, {}, { ownWords: /WASD/g });
    const expect = (key, args) => {
      player.audit(key);
      const shown = `${player.words()} ${sceneText(player)}`.replace(/\s+/g, ' ');
      assert.ok(shown.includes(t(key, args).replace(/\s+/g, ' ')), `${key} is not in: ${shown}`);
    };
    await player.choose('descent', 'players', 'players', 'players');
    expect('descent-option-friend.kit4');
    await player.choose('seat 2');
    player.audit('lobby of two people');

    const hall = startParty(player, FOUR);
    Object.assign(hall.world.state, { score: 123_456, multiplier: 9, purse: 120 });
    for (const { name } of RELICS.slice(0, 9)) giveRelic(hall.world, A, name);
    player.frames(2);
    player.audit('shared');
    for (const miner of [A, B, C, D]) hall.put(miner, miner % 2 ? 50 : 8, miner > B ? 6 : 34);
    player.frames(30, 250);
    player.app.session.view.react({
      kind: 'minerStunned',
      entity: B,
      cell: cellOf(hall.world, B),
      detail: A,
    });
    expect('descent-party.stunned');
    hall.fell(C);
    player.frames(8, 250);
    expect('descent-lantern.advice');
    hall.openHatchUnder(A);
    player.frames(2);
    expect('descent-party.count', { seconds: 10 });
    player.frames(32, 250);
    player.audit('hatch');
    player.press('Escape');
    expect('missing-pad', { seat: t('descent-seat', { number: 3 }) });
    await player.choose('replay');
    expect('replay-follow.all');
    await player.choose('back');

    const run = startParty(player, FOUR, { isGenerated: true });
    run.openHatchUnder(A, B, C, D);
    player.frames(4, 250);
    player.press('ArrowUp', 'Enter');
    for (let row = 0; row < RELICS.length; row += 3) {
      run.world.state.offers = [0, 1, 2].reduce(
        (offers, slot) => offers | ((((row + slot) % RELICS.length) + 1) << (8 * slot)),
        0,
      );
      expect('descent-party.ready');
    }

    const lost = startParty(player, ['left', 'bot', 'bot', 'bot'], { isGenerated: true });
    lost.world.state.score = 100;
    for (const miner of [A, B, C, D]) lost.fell(miner);
    player.playToEnd();
    expect('party-name.with-bots', { size: 4 });
    player.app.dispatch({ kind: 'open', page: 'records' });
    expect('records-party-terms');
    assert.equal(player.faults(), []);
  });
}

test.run();
