import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { LIMITS } from '../../src/net/limits.ts';
import { versionOf } from '../../src/net/match-settings.ts';
import { readCode } from '../../src/net/names.ts';
import { showReason } from '../../src/net/reasons.ts';
import { loadCatalogue } from '../../src/text/languages.ts';
import { ENGLISH, useCatalogue } from '../../src/text/messages.ts';
import { UNITS_PER_CHARACTER } from '../../src/text/names.ts';
import { ONE_ROUND, PACK } from '../support/online/pilot.ts';
import { VirtualRoom } from '../support/online/virtual-room.ts';

const namesBySeat = ({ room }) =>
  room.seats.map((id) => room.members.find((member) => member.id === id)?.name ?? '-').join(' ');
const settings = (options) => ({ kind: 'settings', settings: { ...ONE_ROUND, options } });

function roomOf(...names) {
  const net = new VirtualRoom();
  return [net, ...names.map((name) => net.join(name))];
}

test('names keep their letters, and the server cleans what a client did not', () => {
  const [, ...guests] = roomOf('Дмитрий', '김민준', 'Jose\u0301');
  guests[0].ask({ kind: 'rename', name: '\u202eДмитрий\u001b Иванов' });
  assert.is(namesBySeat(guests[2]), 'Дмитрий 김민준 José -');
  guests[1].ask({ kind: 'rename', name: '\u200b' });
  assert.is(guests[2].room.members[1].name, 2, "a guest's number, and no word for it");
});

test('the longest names fit in a hello, and in the news of a full room', () => {
  const net = new VirtualRoom();
  const name = `क${'ः'.repeat(UNITS_PER_CHARACTER - 1)}`.repeat(LIMITS.nameLength);
  const guests = Array.from({ length: LIMITS.members }, (_, index) =>
    net.join(name, { key: String(index).padEnd(64, '-'), deviceKey: 'd'.repeat(64) }),
  );
  assert.equal(
    guests[0].room.members.map((member) => Buffer.byteLength(member.name)),
    guests.map(() => 3 * LIMITS.nameLength * UNITS_PER_CHARACTER),
  );
  const { up } = net.connect(guests[0].roomClient);
  assert.ok(up[0].bytes.length <= LIMITS.messageBytes);
});

test('a client words what a server tells it in its own language, and shows no other message', async () => {
  useCatalogue(await loadCatalogue('pl'));
  const [, ann] = roomOf('Ann', 'Bob');
  ann.ask({ kind: 'sit', seat: 1, isExtra: false });
  useCatalogue(ENGLISH);
  assert.equal(ann.notices, ['To miejsce jest zajęte.']);
  for (const key of ['language-name', 'online-server.new', 'online-server.no-room'])
    assert.match(showReason({ key }), 'a reason that this game does not know');
  assert.match(showReason({ key: 'online-server.no-room', args: { code: '\u202eAB' } }), 'no room AB.');
});

test('a code is read in any case, or from a pasted link', () => {
  assert.is(readCode(' ab-3 '), 'AB-3');
  for (const spaced of ['k7 xqp', 'K 7\u00a0X Q P', '?room=k7%20x+qp']) assert.is(readCode(spaced), 'K7XQP');
  assert.is(readCode('ａｂ３'), 'AB3');
  assert.is(readCode('https://example.org/?mode=arena&Room=k7xqp&watch'), 'K7XQP');
  for (const bad of ['', ' ', '../x', 'x'.repeat(17)]) assert.throws(() => readCode(bad), /1 to 16 letters/);
});

test('a build with one rule changed is another version', () => {
  const { mode } = PACK;
  const party = { ...mode.rules.party, hard: { ...mode.rules.party.hard, fuseTicks: 1 } };
  assert.is(versionOf({ ...mode }), versionOf(mode));
  assert.is.not(versionOf({ ...mode, rules: { ...mode.rules, party } }), versionOf(mode));
  assert.is.not(versionOf({ ...mode, revision: mode.revision + 1 }), versionOf(mode));
});

test('people take seats as they come, move, share a screen, and watch when there is none', () => {
  const [net, ann, bob] = roomOf('Ann', 'Bob');
  bob.ask({ kind: 'sit', seat: 3, isExtra: false });
  ann.ask({ kind: 'sit', seat: 2, isExtra: true });
  net.join('Eye', { watches: true });
  assert.is(namesBySeat(ann), 'Ann - Ann Bob');
  for (const seat of [0, 7]) bob.ask({ kind: 'sit', seat, isExtra: false });
  assert.equal(bob.notices, ['That seat is not free.', 'That seat is not free.']);
  net.join('Cy');
  const late = net.join('Late');
  assert.is(namesBySeat(late), 'Ann Cy Ann Bob');
  assert.is(late.room.members.length, 5);
});

test('only the host sets the settings or frees a seat, and the role passes on when he leaves', () => {
  const [net, ann, bob, cy] = roomOf('Ann', 'Bob', 'Cy');
  bob.ask(settings({ wins: '5' }));
  bob.ask({ kind: 'stand', seat: 2 });
  assert.equal([bob.notices.length, bob.room.settings, namesBySeat(bob)], [2, ONE_ROUND, 'Ann Bob Cy -']);
  ann.roomClient.end('');
  net.run(200);
  assert.is(cy.room.host, bob.room.you);
  bob.ask({ kind: 'ready', isReady: true });
  bob.ask(settings({ players: '2' }));
  assert.is(namesBySeat(cy), 'Cy Bob');
  assert.not.ok(
    cy.room.members.some(({ isReady }) => isReady),
    'new settings need new consent',
  );
  bob.ask({ kind: 'stand', seat: 0 });
  assert.is(namesBySeat(cy), '- Bob');
});

test('settings that the game does not have cost the sender his place', () => {
  const [, ann, bob] = roomOf('Ann', 'Bob');
  ann.ask(settings({ players: '99' }));
  assert.match(ann.reason, /refused a message.*players/);
  assert.equal([namesBySeat(bob), bob.room.settings], ['- Bob - -', ONE_ROUND]);
});

test('a match starts when all who are seated and present are ready', () => {
  const [net, ann, bob, cy] = roomOf('Ann', 'Bob', 'Cy');
  const eye = net.join('Eye', { watches: true });
  net.start(ann, bob);
  assert.is(ann.match, undefined);
  cy.link.cut();
  net.run(3000);
  assert.is(ann.match, undefined, 'he may only be reloading');
  net.run(1300);
  assert.equal(
    [ann.match, ann.room.members[0].isReady],
    [undefined, false],
    'they were ready to play with him',
  );
  net.start(ann, bob);
  assert.equal(
    [ann.match.names, ann.match.ownSeats, eye.match.ownSeats],
    [['Ann', 'Bob', 'Cy', ''], [0], []],
  );
  assert.is(ann.match.botSeats, 0b1100);
});

test('to unseat someone tells them, and starts no match', () => {
  const [net, ann, bob] = roomOf('Ann', 'Bob');
  net.start(ann);
  ann.ask({ kind: 'stand', seat: 1 });
  assert.equal([ann.match, ann.notices, bob.notices], [undefined, [], ['The host has freed your seat.']]);
  const [cy, dee] = ['Cy', 'Dee'].map((name) => net.join(name));
  ann.ask(settings({ players: '2' }));
  assert.equal([cy.notices, dee.notices], [[], bob.notices]);
});

test('a friend who leaves starts no match, even as the other gets ready', () => {
  const [net, ann, bob] = roomOf('Ann', 'Bob');
  net.start(ann);
  bob.roomClient.end('');
  net.run(200);
  ann.ask({ kind: 'ready', isReady: true, players: 2 });
  assert.equal([ann.match, ann.news], [undefined, ['Bob has left.']]);
  ann.ask({ kind: 'ready', isReady: true, players: 1 });
  assert.equal(ann.match.names, ['Ann', '', '', '']);
});

test('a quick match has no host, and starts when it is full or after 20 s', () => {
  const lonely = new VirtualRoom({ isQuick: true });
  const ann = lonely.join('Ann');
  ann.ask(settings({}));
  assert.equal([ann.notices.length, ann.room.startsInSeconds, lonely.room.openSeats], [1, 20, 3]);
  lonely.run(19_000);
  assert.equal([ann.match, ann.room.startsInSeconds], [undefined, 1]);
  lonely.run(1000);
  assert.equal([ann.match.serial, lonely.room.openSeats], [1, 0]);

  const busy = new VirtualRoom({ isQuick: true });
  const last = ['A', 'B', 'C', 'D'].map((name) => busy.join(name)).at(-1);
  assert.equal(last.match.names, ['A', 'B', 'C', 'D']);
});

test("a quick match's countdown starts again after a reload", () => {
  const net = new VirtualRoom({ isQuick: true });
  net.join('Ann').link.cut();
  net.run(500);
  const reloaded = net.join('Ann');
  net.run(20_000);
  assert.equal(reloaded.match.ownSeats, [0]);
});

test('a room holds 24, and one key is one member', () => {
  const [net, first] = roomOf(...Array.from({ length: LIMITS.members }, (_, index) => `P${index}`));
  assert.match(net.join('More').reason, /full: it holds 24/);
  const again = net.join('P0');
  assert.equal([again.room.you, again.room.members.length], [first.room.you, 24]);
  assert.match(first.reason, /another tab/);
  assert.not.match(Buffer.concat(again.link.received).toString(), 'P1------', 'keys stay on the server');
});

test('a room in which nothing happens closes after half an hour', () => {
  const [net, ann] = roomOf('Ann');
  net.run(LIMITS.idleMs - 1000);
  assert.is(ann.reason, undefined);
  net.run(1200);
  assert.match(ann.reason, /nobody was playing/);
});

test.run();
