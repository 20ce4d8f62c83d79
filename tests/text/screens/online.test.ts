import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readMessages } from '../../../scripts/list-messages.mjs';
import { reason, showReason } from '../../../src/net/reasons.ts';
import { forOnline } from '../../../src/shell/online/state.ts';
import { STEER } from '../../../src/systems/steering.ts';
import { findMessage } from '../../../src/text/messages.ts';
import { ONE_ROUND } from '../../support/online/pilot.ts';
import { VirtualRoom } from '../../support/online/virtual-room.ts';
import { AUDITS, openAudited } from '../../support/text-audit.ts';

const LINK = { mode: 'arena', room: 'test' };
const DUEL = { ...ONE_ROUND, options: { wins: '1', players: '2', board: 'meadow' } };
const WIDEST_NAME = 'WWWWWWWW';
const TROUBLES = [...readMessages('text/en.ftl')].filter(([key]) => /^online-(server|trouble)\./.test(key));

async function visit(audit, net, link = LINK) {
  const abilities = { openNetwork: async () => net.network('me'), showLink() {} };
  const player = await openAudited(audit, link, { abilities, ownWords: /http\S+|TEST|W{8}|Дмитрий|김민준/g });
  const see = async (name, ms = 250) => {
    await player.settle();
    net.run(ms);
    player.audit(name);
  };
  const use = (widget) => {
    assert.ok(player.has(widget), `${player.screen().name} has no "${widget}"`);
    player.click(widget);
    return see(`after ${widget}`);
  };
  await see('on arrival');
  return Object.assign(player, { see, use });
}

for (const audit of AUDITS) {
  const title = `${audit.lang} at ${audit.window.join(', ')}`;

  test(`${title}: the way in, and every trouble`, async () => {
    const player = await visit(audit, new VirtualRoom(), {});
    player.click('arena');
    await player.use('online');
    for (const [key, names] of TROUBLES) {
      const trouble = findMessage(key, Object.fromEntries(names.map((name) => [name, '1234567890'])));
      player.app.dispatch(forOnline({ kind: 'probed', trouble }));
      player.audit(key);
    }
    player.click('create room');
    player.audit('connecting');
    assert.equal(player.faults(), []);
  });

  test(`${title}: a host's room of eight, as it fills`, async () => {
    const net = new VirtualRoom({
      settings: { ...DUEL, options: { players: '8', teams: '2' } },
      isFromLink: true,
    });
    const player = await visit(audit, net);
    const guests = [WIDEST_NAME, 'Дмитрий', '김민준', ''].map((name) => net.join(name));
    net.start(guests[0], guests[1]);
    guests[2].link.cut();
    for (const widget of [
      'seat 1',
      'ready',
      'ready',
      'qr code',
      'back',
      'add player',
      'drop player',
      'seat 2',
      'cancel',
      'watch',
    ])
      await player.use(widget);
    for (let count = 1; count < 6; count++) {
      net.join('', { watches: true, key: String(count).repeat(16) });
      await player.see(`${count} more spectators`);
    }
    net.lastListener.connectionChanged(false);
    await player.see('reconnecting');
    net.lastListener.ended(showReason(reason('online-server.other-tab')));
    player.app.dispatch(
      forOnline({ kind: 'roomEnded', reason: player.app.model.online.trouble, saveKey: 'save/a' }),
    );
    await player.see('the ways back');
    assert.equal(player.faults(), []);
  });

  test(`${title}: a guest's room, and watching a match`, async () => {
    const net = new VirtualRoom({ settings: DUEL, isQuick: true });
    net.join(WIDEST_NAME);
    const player = await visit(audit, net, { ...LINK, watch: '' });
    await player.use('seat 1');
    net.join('');
    await player.see('watching');
    assert.is(player.screen().name, 'playing');
    assert.equal(player.faults(), []);
  });

  test(`${title}: a match, its pause and its end`, async () => {
    const net = new VirtualRoom({ settings: DUEL });
    const rival = net.join(WIDEST_NAME, { steer: () => STEER, fuseAfterMs: 0 });
    const player = await visit(audit, net);
    net.start(rival);
    await player.use('ready');
    player.press('Escape');
    await player.see('paused');
    await player.use('resume');
    for (let turn = 0; turn < 300 && player.screen().name !== 'ended'; turn++) {
      net.run(100);
      player.frames(1, 100);
    }
    assert.is(player.screen().name, 'ended');
    net.start(rival);
    await player.see('ended');
    rival.roomClient.end('');
    await player.see('ended, and the host has left');
    net.room.close(reason('online-server.room-idle'));
    await player.see('ended, in a closed room');
    assert.ok(player.words().includes(showReason(reason('online-server.room-idle'))));
    assert.equal(player.faults(), []);
  });
}

test.run();
