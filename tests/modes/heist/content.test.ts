// What a pack can add to Heist, and how its faults are told.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readReplay, readSave } from '../../../src/engine/files/read.ts';
import { writeReplay, writeSave } from '../../../src/engine/files/write.ts';
import { Game } from '../../../src/engine/game.ts';
import { ReplayPlayer } from '../../../src/engine/replay/replay-player.ts';
import { resolveSetup } from '../../../src/engine/setup.ts';
import { createBot } from '../../../src/modes/heist/bot/bots.ts';
import { heistDefinition } from '../../../src/modes/heist/definition.ts';
import { tablesOf } from '../../../src/modes/heist/sim/content/compile.ts';
import { FIXED_SYMBOLS } from '../../../src/modes/heist/sim/generation/level-file.ts';
import { useInput } from '../../../src/modes/heist/sim/input.ts';
import { heist } from '../../../src/modes/heist/sim/mode.ts';
import { allGuards, isAlarmOn } from '../../../src/modes/heist/sim/world.ts';
import { gadgetLooksOf, guardLooksOf } from '../../../src/modes/heist/view/looks.ts';
import { readLabel } from '../../../src/text/stored-labels.ts';
import { faultsOf, packed } from '../../support/content.ts';
import { at, moodsOf, play, waits, worldFrom } from '../../support/heist.ts';
import { openTextApp } from '../../support/text-app.ts';

const [GUARDS, GADGETS] = ['content/heist/guards.json', 'content/heist/gadgets.json'];
const roomPath = (name) => `content/heist/rooms/${name}.txt`;
const PARROT = {
  name: 'deckParrot',
  like: 'hound',
  symbol: 'q',
  firstDepth: 3,
  look: { sheet: 'pirates/parrot', glyph: 'P', colour: '#00ff00' },
  sounds: { shout: 'squawk' },
};
const KEG = {
  name: 'keg',
  like: 'bomb',
  symbol: 'g',
  range: 5,
  effect: { radius: 4, turns: 1 },
  firstDepth: 4,
};
const GONG = {
  name: 'gong',
  like: 'bell',
  symbol: 'y',
  effect: { radius: 30 },
  firstDepth: 0,
  isInKit: false,
};
const PIRATES = packed(heist, {
  [GUARDS]: [PARROT],
  [GADGETS]: [KEG, GONG],
  [roomPath('brig')]: '##+##\n#;;;#\n##+##',
});
const TABLES = tablesOf(PIRATES.content.content);

const gameOf = (mode, typed = {}, seed = 'a') =>
  new Game(mode, resolveSetup([mode], { mode: 'heist', ...typed }, seed));
const floorOf = (mode, depth, seed) =>
  heist.drawLevel(gameOf(mode, { depth: String(depth), tutorial: 'on' }, seed).world).join('\n');
const SEEDS = [...'abcdefghijkl'];
const openWith = (mode, link = {}) => openTextApp(link, { modes: [{ ...heistDefinition, mode }] });

test('a new guard and a new gadget are sure to be on their first floors, and are on none before', () => {
  for (const seed of SEEDS) {
    const floors = [2, 3, 4].map((depth) => floorOf(PIRATES, depth, seed));
    assert.equal(
      [floors.findIndex((floor) => floor.includes('q')), floors.findIndex((floor) => floor.includes('g'))],
      [1, 2],
    );
    assert.not.match(floors.join(), 'y');
  }
});

test('a new room is stamped into some floors', () => {
  const count = (mode) => SEEDS.filter((seed) => floorOf(mode, 4, seed).includes(';')).length;
  assert.equal([count(PIRATES) > 0, count(heist)], [true, 0]);
});

test('weights and last depths decide how often a row is dealt', () => {
  const mode = packed(heist, { [GADGETS]: [{ name: 'map', weight: 20, lastDepth: 3 }] });
  const maps = (mode, depth) =>
    SEEDS.map((seed) => floorOf(mode, depth, seed))
      .join()
      .split('?').length - 1;
  assert.ok(maps(mode, 3) > 3 * maps(heist, 3), `${maps(mode, 3)} ${maps(heist, 3)}`);
  assert.is(maps(mode, 4), 0);
});

test('a row that is off is never dealt, and others take its parts, on the teaching floor too', () => {
  const mode = packed(heist, {
    [GUARDS]: [
      { name: 'mate', like: 'sentry', symbol: 'a' },
      { name: 'bosun', like: 'jailer', symbol: 'e' },
      { name: 'sentry', off: true },
      { name: 'jailer', off: true },
    ],
    [GADGETS]: [
      { name: 'fog', like: 'smoke', symbol: 'g' },
      { name: 'smoke', off: true },
    ],
  });
  const floors = [1, 2, 6].map((depth) => floorOf(mode, depth));
  assert.not.match(floors.join(), /[sj1]/);
  assert.equal(
    [/a/.test(floors[0]), /g/.test(floors[0]), /a/.test(floors[1]), /e/.test(floors[2])],
    [true, true, true, true],
  );
});

test("an effect goes by its own row's numbers: a thrown bomb reaches farther, and a lure is louder", () => {
  const bombed = worldFrom(['@.......sz'], { tables: TABLES, gadget: 'keg' });
  const flames = play(bombed, useInput(0, at(bombed, 5)), ...waits(1)).filter(({ kind }) => kind === 'flame');
  assert.equal([flames.length, bombed.components.Drugged.turns.some(Boolean)], [9, true]);
  const moodAfter = (gadget) => {
    const world = worldFrom([`@${'.'.repeat(17)}sz`], { tables: TABLES, gadget });
    play(world, useInput(0, at(world, 1)));
    return moodsOf(world)[0];
  };
  assert.equal([moodAfter('bell'), moodAfter('gong')], ['asleep', 'searching']);
});

test('the bot uses a new gadget by its effect', () => {
  const { content } = packed(heist, { [GADGETS]: [{ name: 'chart', like: 'map', symbol: 'g' }] }).content;
  const world = worldFrom(['@.+.>'], { tables: tablesOf(content), gadget: 'chart' });
  play(world, createBot(world)());
  assert.is(world.state.gadgetsUsed, 1);
});

test("a pack's row falls back on the look and the sounds of the row that it is like", () => {
  const looks = guardLooksOf(TABLES.guards);
  const [hound, parrot] = [looks[2], looks.at(-1)];
  assert.equal(
    [parrot.walk[1].sheet, parrot.walk[1].animation, parrot.walk[1].colour],
    ['pirates/parrot', 'walk-side', 0x00ff00],
  );
  assert.is(parrot.walk[1].standIn, hound.walk[1]);
  assert.equal([parrot.sounds.shout.name, parrot.sounds.shout.standIn], ['squawk', hound.sounds.shout]);
  assert.is(gadgetLooksOf(TABLES.gadgets).at(-1).picture.animation, 'bell');
});

test('with none of its words, a new row goes by its name in the terminal, the HUD, the log and the journal', async () => {
  const player = await openWith(PIRATES);
  player.startLevel('heist', 'stealth', 'xxxxxxxxxx', "x@g...'q>x", 'xxxxxxxxxx');
  assert.match(player.text(), ' P');
  player.type('d', 500);
  assert.match(player.text(), /Keg: Goes off in 1 turn\..*\[1 Keg x2\]/s);
  player.type('e', 500);
  assert.match(player.text(), 'Deck parrot');
  const [guards, gadgets] = heistDefinition.progression.journal(
    ['heist/met/deckParrot', 'heist/met/keg'],
    PIRATES.content.content,
  );
  assert.equal([guards.entries.at(-1).title, gadgets.entries.at(-2).title], ['Deck parrot', 'Keg']);
  const { world, mode } = player.app.session.game;
  const label = mode.moments.hurt.label(world, { detail: TABLES.damageSources.length - 1 });
  assert.match(readLabel(label), /\bDeck parrot\b/);
});

test('the painter has one brush for each symbol of a level file, with those of a pack', () => {
  const { brushes } = heistDefinition.workshop.painter(heist.rules.stealth.normal, PIRATES.content.content);
  const symbols = [
    ...FIXED_SYMBOLS,
    ...[...TABLES.guards, ...TABLES.gadgets, ...TABLES.gear, ...TABLES.fixtures, ...TABLES.conditions].map(
      ({ symbol }) => symbol,
    ),
  ];
  assert.equal(brushes.map(({ symbol }) => symbol).sort(), symbols.sort());
  assert.equal(
    brushes.filter(({ picture, ground }) => !picture && !ground),
    [],
  );
});

function assertFaults(files, ...expected) {
  const faults = faultsOf(heist, files);
  assert.is(faults.length, expected.length, faults.join('\n'));
  for (const [index, pattern] of expected.entries()) assert.match(faults[index], pattern);
}

test('every fault of the rows is named, with its file, row and field', () => {
  assertFaults(
    {
      [GUARDS]: [
        { name: 'hound', traits: { flies: true }, litSight: 10 },
        { name: 'mate', like: 'sentry' },
        { name: 'fire', like: 'bat', symbol: '~' },
        { name: 'newt', symbol: 'N' },
      ],
      [GADGETS]: [
        { name: 'dart', range: 0 },
        { name: 'map', effect: { name: 'wish' } },
        { name: 'bell', firstDepth: 5, lastDepth: 4 },
      ],
    },
    /^content\/heist\/guards.json: row "hound": litSight: /,
    /row "hound": traits.flies: there is no such field/,
    /row "newt": symbol: /,
    /gadgets.json: row "map": effect.name: .*smoke/,
    /row "mate": symbol: "s" is taken by "sentry"/,
    /row "fire": symbol: "~" is taken by a tile/,
    /row "fire": name: /,
    /row "bell": lastDepth: /,
    /row "dart": range: "drug" needs a target/,
  );
});

test('a room that could break a floor is refused at its line and column', () => {
  const rooms = [
    ['#+#\n#>#\n#+#', /:2:2: a room cannot hold ">"/],
    ['#+#\n#+#', /: the room is 3×2/],
    ['++#\n#_#\n#+#', /:1:1: a corner must be masonry/],
    ['#+#\n___\n#+#', /:2:1: the edge must be/],
    ['#+#\n#_#\n###', /: it needs two doors/],
    ['#+###\n#_?_#\n#+###', /:2:4: this cannot be reached from a door/],
    ['#+###\n#_#?#\n#+###', /:2:4: this cannot be reached from a door/],
    ['##+##\n#___#\n#_m~#\n#___#\n##+##', /:3:4: the jailer may stand on any side/],
  ];
  for (const [text, pattern] of rooms)
    assertFaults({ [roomPath('a')]: text }, new RegExp(`^content/heist/rooms/a.txt${pattern.source}`));
});

test('a pack with which a floor cannot be made is refused with the reason', () => {
  const plain = heist.content.content.maps.rooms.filter(({ text }) => !text.includes('m'));
  assertFaults(
    { [roomPath('jail')]: 'off', [roomPath('dungeon')]: 'off' },
    /no floor 6 can be made: there is no room with a cage/,
  );
  assertFaults(
    { [GUARDS]: [{ name: 'jailer', off: true }] },
    /no floor 6 can be made: this cage needs a jailer/,
  );
  assertFaults(
    Object.fromEntries(plain.map(({ name }) => [roomPath(name), 'off'])),
    /no floor 1 can be made: there is no room/,
  );
});

const LONG_STORY = `${'The tide came in. '.repeat(54)}At last, land.`;
const VOYAGE = {
  'levels/dock.txt': 'xxxxx\nx@.>x\nxxxxx',
  'levels/boat.txt': `depth: 7\n${'x'.repeat(60)}\nx<@${'.'.repeat(56)}x\n${'x'.repeat(60)}`,
  'campaigns/voyage.json': {
    mode: 'heist',
    floors: [
      { level: 'levels/dock.txt', story: 'Night falls\u001b on the dock.' },
      { generate: { depth: 5, guards: 0 }, story: LONG_STORY },
      { level: 'levels/boat.txt' },
    ],
    ending: 'They sail at dawn.',
  },
};

test('a campaign plays its floors in order, and is saved and replayed without its pack', () => {
  let game = gameOf(packed(heist, VOYAGE), { difficulty: 'easy' });
  const floors = [];
  while (!game.isOver && floors.length < 4) {
    game = readSave(writeSave(game), 'a.dfsave', [heist]).game;
    const { world } = game;
    const { depth, floorWidth } = world.state;
    floors.push([floorWidth, allGuards(world).length, isAlarmOn(world)]);
    const bot = createBot(world, 'walker');
    for (let turn = 0; turn < 500 && world.state.depth === depth && !game.isOver; turn++)
      game.step(Uint32Array.of(bot()));
  }
  assert.equal(floors, [
    [5, 0, false],
    [46, 0, false],
    [60, 0, true],
  ]);
  assert.is(game.result().outcome, 'won');
  const replay = new ReplayPlayer(readReplay(writeReplay(game), 'a.dfreplay', [heist]));
  replay.seek(replay.length);
  assert.is(replay.game.result().hash, game.result().hash);
});

test('a story shows before its floor, page by page, and no turn passes until it has been read', async () => {
  const player = await openWith(packed(heist, VOYAGE), { mode: 'heist', seed: 'a' });
  player.wait(500);
  assert.match(player.text(), 'Night falls on the dock.');
  for (const key of 'ddd') player.type(key, 500);
  const pages = [];
  while (player.text().includes('to go on') && pages.length < 9) {
    pages.push(player.text().includes('At last, land.'));
    player.type('d', 500);
  }
  assert.equal([pages, player.world().state.turns], [[false, true], 2]);
});

test('the ending follows the last floor', async () => {
  const player = await openWith(packed(heist, VOYAGE), { mode: 'heist', seed: 'a', depth: '3' });
  player.type('a', 6000);
  await player.settle();
  assert.match(player.text(), 'They sail at dawn.');
});

test('the faults of a campaign are named, and so is a depth past its end', () => {
  const floors = [{ level: 'levels/dock.txt', shop: true }, { generate: { depth: 8 } }];
  assertFaults(
    { 'campaigns/a.json': { mode: 'heist', floors }, 'levels/dock.txt': 'x' },
    /^campaigns\/a.json: floor 2: generate.depth: /,
  );
  assertFaults(
    {
      'campaigns/a.json': { mode: 'heist', floors: floors.slice(0, 1) },
      'levels/dock.txt': 'xxxxx\nx@#>x\nxxxxx',
    },
    /^campaigns\/a.json: floor 1: shop: Heist has no shops/,
    /^levels\/dock.txt:2:4: the player cannot reach these stairs/,
  );
  assert.throws(() => gameOf(packed(heist, VOYAGE), { depth: '4' }), /depth.* 1 to 3/);
});

test("a clash of symbols is blamed on the pack's row, even if the game's comes later", () => {
  assertFaults(
    {
      [GUARDS]: [
        { name: 'mate', like: 'sentry', symbol: '1' },
        { name: 'jailer', symbol: 'b' },
      ],
    },
    /guards.json: row "jailer": symbol: "b" is taken by "bat"/,
    /guards.json: row "mate": symbol: "1" is taken by/,
  );
});

test.run();
