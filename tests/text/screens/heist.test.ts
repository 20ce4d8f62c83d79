import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readMessages } from '../../../scripts/list-messages.mjs';
import { parseLevelFile } from '../../../src/engine/files/level-file.ts';
import { AutoTravel } from '../../../src/modes/heist/bot/travel.ts';
import { Mood, Quest } from '../../../src/modes/heist/sim/components.ts';
import { Refusal } from '../../../src/modes/heist/sim/events.ts';
import { TUTORIAL_HINTS } from '../../../src/modes/heist/sim/generation/first-floor.ts';
import { heist, OWN_TABLES } from '../../../src/modes/heist/sim/mode.ts';
import { gearItem, wornGear } from '../../../src/modes/heist/sim/player/gear.ts';
import { giveGadget } from '../../../src/modes/heist/sim/player/inventory.ts';
import { giveStatus, STATUSES } from '../../../src/modes/heist/sim/player/statuses.ts';
import { spawnMiner } from '../../../src/modes/heist/sim/prefabs.ts';
import { Item, TILES, Tile } from '../../../src/modes/heist/sim/tiles.ts';
import { allGuards, playerCellOf } from '../../../src/modes/heist/sim/world.ts';
import { FEATS } from '../../../src/modes/heist/view/feats.ts';
import { gearLore } from '../../../src/modes/heist/view/gear-words.ts';
import { gadgetLore, guardLore } from '../../../src/modes/heist/view/words.ts';
import { ONE_HUMAN } from '../../../src/shell/devices/seats.ts';
import { LANGUAGES } from '../../../src/text/languages.ts';
import { t } from '../../../src/text/messages.ts';
import { GADGETS, GUARDS, gadgetRow, placePlayer, setHearts } from '../../support/heist.ts';
import { openTextApp } from '../../support/text-app.ts';
import { AUDITS, openAudited } from '../../support/text-audit.ts';

/** A jailer who sleeps in plain view, two cells from the thief. */
const ROOM = `
xxxxxxxxxxxx
x__________x
x__________x
x___@_jz___x
x__________x
x_________>x
xxxxxxxxxxxx`;

const LOGGED_EVENTS =
  `swapped ate keyTaken keyDropped chestOpened minerFreed doused relit detonated cloakEnded woke
  suspicious sniffed spotted lostTrack calmed knockedOut smashed alarmRaised alarmEnded lastHeart floorLeft
  minerSpotted minerDug hoardTaken watchChanged`.split(/\s+/);

const EFFECT_EVENTS =
  `conjured hooked shoved daubed tagged stairsBarred barricaded twinCalled robbed lootTaken snared
  turnedAway gearRemoved gearHealed`.split(/\s+/);

const TRAVEL_STOPS = [...readMessages('text/en.ftl').keys()].flatMap(
  (key) => key.split('heist-travel.')[1] ?? [],
);

async function open(audit, rows = undefined, link = {}) {
  const player = await openAudited(audit, rows ? {} : { mode: 'heist', seed: '1', ...link });
  if (rows) {
    const { picture } = parseLevelFile('floor.txt', rows, [heist], 'heist');
    const setup = { mode: 'heist', rules: 'stealth', difficulty: 'easy', seed: '1' };
    player.app.dispatch({
      kind: 'game',
      inner: { kind: 'startGame', setup, seats: ONE_HUMAN, level: picture },
    });
  }
  player.frames(1);
  player.audit('a new floor');
  player.frames(8, 250);
  const { world } = player.game();
  const { view } = player.app.session;
  return Object.assign(player, {
    world,
    /** Audits a world that the test has changed by hand. */
    check(name) {
      view.beforeTick();
      player.audit(name);
    },
    /** The event is the only news of a turn. */
    report(kind, detail) {
      world.state.tick++;
      view.react({ kind, detail, entity: allGuards(world)[0], cell: playerCellOf(world) });
      player.check(`${kind} ${detail}`);
    },
    /** Moves the keys' cursor to a cell, by way of the top left corner. */
    examine(cell) {
      const keys = (code, count) => Array(count).fill(code);
      player.press('KeyE', ...keys('KeyA', world.width), ...keys('KeyW', world.height));
      player.press(...keys('KeyD', cell % world.width), ...keys('KeyS', Math.floor(cell / world.width)));
    },
    drawn() {
      const { texts, notes } = player.driver.shown.scene;
      return [...texts.items.slice(0, texts.count), ...notes].map(({ text }) => text).join(' ');
    },
  });
}

for (const audit of AUDITS) {
  const where = `${audit.lang} at ${audit.window.slice(0, 2).join('×')}`;

  test(`${where}: the lessons, the warnings and the goals`, async () => {
    const player = await open(audit, undefined, { tutorial: 'on' });
    const { world } = player;
    const start = playerCellOf(world);
    for (const { x, y, width, height, lesson } of TUTORIAL_HINTS) {
      placePlayer(world, (y + height - 1) * world.width + x + width - 1);
      player.check(lesson);
    }
    placePlayer(world, start);
    world.components.Guard.mood[allGuards(world)[0]] = Mood.hunting;
    player.check('hunted');
    world.cells.knownTile[start + 1] = Tile.fire;
    player.press('KeyD');
    player.audit('a step into fire');
    assert.match(player.drawn(), t('heist-warning.fire'));
    player.press('Escape');
    setHearts(world, 1);
    world.state.alarmTurns = 9;
    world.cells.tile[0] = Tile.cage;
    for (const quest of Object.values(Quest)) {
      world.state.quest = quest;
      player.check('a goal');
    }
    for (const depth of [2, world.rules.floors + 1, world.rules.floors + 2]) {
      world.state.depth = depth;
      player.report('floorBegan', depth);
    }
    player.frames(8, 250);
    player.report('gadgetTaken', gadgetRow('bomb'));
    assert.equal(player.faults(), []);
  });

  test(`${where}: every line of the log, in the bar and in the open log`, async () => {
    const player = await open(audit, ROOM);
    for (const kind of LOGGED_EVENTS) player.report(kind, 200);
    for (const refusal of Object.values(Refusal)) player.report('refused', refusal);
    for (const row of GADGETS.keys())
      for (const kind of ['gadgetTaken', 'gadgetUsed']) player.report(kind, row);
    for (const source of OWN_TABLES.damageSources.keys()) player.report('hurt', source);
    player.press('KeyV');
    for (let page = 0; page < 4; page++) {
      player.audit('the log');
      player.press('ArrowLeft');
    }
    assert.equal(player.faults(), []);
  });

  test(`${where}: the panel of every tile, item and guard`, async () => {
    const player = await open(audit, ROOM);
    const { world } = player;
    const cell = playerCellOf(world) + 1;
    player.press('KeyE', 'KeyA', 'KeyA');
    player.audit('the thief');
    player.press('KeyD');
    for (const [tile, { name }] of TILES.kinds.entries()) {
      world.cells.knownTile[cell] = tile;
      player.check(name);
      assert.match(player.drawn(), t(`heist-tile-${name}`));
    }
    world.cells.knownTile[cell] = Tile.floor;
    for (let item = Item.food; item < gearItem(OWN_TABLES, OWN_TABLES.gear.length); item++) {
      world.cells.item[cell] = item;
      player.check(`item ${item}`);
    }
    player.press('KeyD');
    const { Guard } = world.components;
    const [guard] = allGuards(world);
    for (const [kind, { name }] of GUARDS.entries()) {
      [Guard.kind[guard], Guard.mood[guard]] = [kind, kind % Object.keys(Mood).length];
      player.check(name);
      assert.match(player.drawn(), t(`heist-guard-${name}`));
    }
    assert.equal(player.faults(), []);
  });

  test(`${where}: every gadget in its slot, aimed and traded for`, async () => {
    const player = await open(audit, ROOM);
    const { world } = player;
    for (const [row, { name }] of GADGETS.entries()) {
      giveGadget(world, 0, row);
      player.press('Digit1');
      player.audit(`aiming ${name}`);
      world.cells.item[playerCellOf(world)] = Item.gadget + ((row + 1) % GADGETS.length);
      player.press('Digit2');
      player.audit(`an offer for ${name}`);
      player.press('Digit1');
      player.audit(`trading ${name}`);
      player.press('Digit2');
      world.cells.item[playerCellOf(world)] = Item.none;
    }
    player.press('KeyX');
    player.audit('no leap');
    giveGadget(world, 0, gadgetRow('map'));
    const { width, height } = player.driver.shown.scene;
    const tooltips = new Set();
    for (const y of [25, 43, height - 15, height - 45])
      for (let x = 20; x < width; x += 30) {
        player.driver.send({ kind: 'pointer', id: 0, x, y, buttons: 0, isTouch: false });
        player.frames(1);
        const lore = ['heist-leap.lore', 'heist-slot.lore', 'heist-gadget-map.lore'].find((key) =>
          player.drawn().includes(t(key)),
        );
        if (lore && !tooltips.has(lore)) player.audit(lore);
        if (lore) tooltips.add(lore);
      }
    assert.equal([tooltips.size, player.faults()], [3, []]);
  });

  test(`${where}: gear, statuses and what the specialists do`, async () => {
    const player = await open(audit, ROOM);
    const { world } = player;
    for (const row of OWN_TABLES.gear.keys()) {
      world.cells.item[playerCellOf(world)] = gearItem(OWN_TABLES, row);
      player.check(`gear ${row} underfoot`);
      player.press('KeyQ');
      player.audit(`trading for gear ${row}`);
      player.press('Space');
      world.cells.item[playerCellOf(world)] = Item.none;
      player.check(`wearing gear ${row}`);
      assert.is(wornGear(world), OWN_TABLES.gear[row]);
    }
    const [guard] = allGuards(world);
    for (const [kind, { tricks }] of GUARDS.entries()) {
      world.components.Guard.kind[guard] = kind;
      if (tricks.length > 0) player.report('woundUp', 0);
    }
    for (const kind of EFFECT_EVENTS) player.report(kind, 0);
    for (const [index, status] of STATUSES.entries()) {
      giveStatus(world, status, 30);
      player.report('statusEnded', index);
    }
    player.examine(playerCellOf(world));
    player.audit('every status');
    const warned = await open(audit, "xxxxxxxx\nxø'_@_>x\nxxxxxxxx");
    warned.press('Space');
    warned.audit('a trick to come');
    assert.match(
      warned.screen().status,
      t('heist-trick.swaps', { guard: t('heist-guard-conjurer.subject') }),
    );
    assert.equal([...player.faults(), ...warned.faults()], []);
  });

  test(`${where}: a cloak, a lit bomb, a ringing bell, and the stops of travel`, async () => {
    const player = await open(audit, ROOM);
    for (const [name, key] of [
      ['bomb', 'heist-lit-bomb'],
      ['bell', 'heist-gadget-bell.ringing'],
      ['cloak', 'heist-cell.you'],
    ]) {
      giveGadget(player.world, 0, gadgetRow(name));
      player.press('KeyS', 'Digit1');
      player.press('Digit1');
      const target = player.game().events.items.find(({ kind }) => kind === 'gadgetUsed').cell;
      if (name === 'bomb') player.press('KeyA');
      player.examine(target);
      player.audit(name);
      assert.match(player.drawn(), t(key));
      player.press('Escape');
    }
    for (let press = 0; press < 3; press++) {
      player.press('KeyO');
      player.frames(3, 100);
      player.audit('exploring');
    }
    assert.equal(player.faults(), []);
  });

  test(`${where}: every reason for which travel stops`, async () => {
    const player = await open(audit, ROOM);
    const { next } = AutoTravel.prototype;
    try {
      for (const stop of TRAVEL_STOPS) {
        AutoTravel.prototype.next = () => stop;
        player.press('KeyO');
        player.frames(2, 250);
        player.audit(stop);
        assert.match(player.screen().status, t(`heist-travel.${stop}`));
      }
    } finally {
      AutoTravel.prototype.next = next;
    }
    assert.equal(player.faults(), []);
  });

  test(`${where}: conditions, fixtures, the miner, the two ways and the map`, async () => {
    const player = await open(audit, 'xxxxxxxx\nx__%___x\nx_(@}__x\nx__<___x\nx______x\nxxxxxxxx');
    const { world } = player;
    world.state.score = 12_345;
    for (const row of world.tables.conditions.keys()) {
      world.state.condition = row + 1;
      player.report('floorBegan', 1);
      player.frames(8, 250);
      player.audit('a condition');
    }
    for (const row of world.tables.fixtures.keys()) {
      world.cells.fixture[playerCellOf(world) - 1] = row + 1;
      player.report('fixtureUsed', row);
      player.press('KeyA');
      player.audit('a fixture on offer');
      player.press('KeyE', 'KeyA');
      player.audit('its panel');
      player.press('Escape');
    }
    spawnMiner(world, playerCellOf(world));
    world.state.quest = Quest.freed;
    player.report('minerFreed', 0);
    for (const [key, text] of [
      ['KeyW', 'heist-dig'],
      ['KeyD', 'heist-way-deeper'],
      ['KeyS', 'heist-way-out'],
    ]) {
      player.press(key);
      player.audit(text);
      assert.ok(
        player.driver.shown.scene.notes.some(({ title }) => title === t(text)),
        text,
      );
    }
    player.press('KeyH');
    player.audit('the map');
    assert.equal(player.faults(), []);
  });

  test(`${where}: the longest results, with every feat`, async () => {
    const player = await open(audit, undefined, { tutorial: 'on' });
    const { world } = player;
    Object.assign(world.state, { depth: world.state.lastDepth, hasHoard: 1, tunnels: 1, fixturesUsed: 3 });
    world.cells.tile[playerCellOf(world) + 1] = Tile.stairsUp;
    player.press('KeyD');
    player.frames(6, 250);
    player.audit('the ending');
    player.frames(12, 250);
    await player.settle();
    player.audit();
    assert.match(player.words(), t('heist-feat-phantom'));
    assert.equal(player.faults(), []);
  });

  test(`${where}: the journal's floors and feats`, async () => {
    const player = await openAudited(audit);
    const rows = [...OWN_TABLES.fixtures, ...OWN_TABLES.conditions];
    player.app.model.profile.marks.push(...rows.map(({ name }) => `heist/met/${name}`));
    await player.choose('heist', 'journal');
    for (const [index, { length }] of [
      [3, rows],
      [4, FEATS],
    ]) {
      player.driver.send({ kind: 'picked', widget: 'section', index });
      for (let entry = 1; entry <= length; entry++) {
        player.click(`entry ${entry}`);
        player.audit(`entry ${entry}`);
      }
    }
    assert.match(player.words(), t('heist-feat-phantom.lore'));
    assert.equal(player.faults(), []);
  });

  test(`${where}: the journal, and a bot's game`, async () => {
    const player = await openAudited(audit);
    player.app.model.profile.marks.push(
      ...[...GUARDS, ...GADGETS, ...OWN_TABLES.gear].map(({ name }) => `heist/met/${name}`),
    );
    await player.choose('heist', 'journal');
    for (const [index, rows] of [GUARDS, GADGETS, OWN_TABLES.gear].entries()) {
      player.driver.send({ kind: 'picked', widget: 'section', index });
      for (const [entry, { name }] of rows.entries()) {
        player.click(`entry ${entry + 1}`);
        player.audit(name);
        assert.match(
          player.words(),
          [guardLore, gadgetLore, gearLore][index](rows.find((row) => row.name === name)).lore,
        );
      }
    }
    const watcher = await open(audit, undefined, { watch: '' });
    watcher.audit('watching');
    assert.equal([...player.faults(), ...watcher.faults()], []);
  });

  test(`${where}: the endings and their results`, async () => {
    for (const [rows, key] of [
      ['xxxxx\nx@>_x\nxxxxx', 'KeyD'],
      ["xxxxxxx\nx@'s_>x\nxxxxxxx", 'Space'],
    ]) {
      const player = await open(audit, rows);
      for (let turn = 0; turn < 40 && !player.game().isOver; turn++) player.press(key);
      player.frames(6, 250);
      player.audit('the ending');
      player.frames(12, 250);
      await player.settle();
      player.audit();
      assert.equal([player.screen().name, player.faults()], ['ended', []]);
    }
  });
}

test('a change of language reaches the log, the aim and the tools at once', async () => {
  const player = await open({ ...AUDITS[0], lang: 'en' }, ROOM);
  giveGadget(player.world, 0, gadgetRow('dart'));
  player.report('woke', 0);
  player.press('Digit1');
  player.app.dispatch({ kind: 'changeSettings', change: { language: 'pl' } });
  while (t('language-name') === 'English') await player.settle();
  player.frames(2);
  assert.match(player.drawn(), /Lotka Wybierz ponownie/);
  assert.match(player.screen().status, 'Klucznik się budzi.');
  assert.ok(player.screen().tools.some(({ label }) => label === 'Eksploruj'));
});

test('every gadget is named on its slot, in every language, even on a phone', async () => {
  for (const lang of LANGUAGES) {
    const player = await open({ lang, window: [360, 640, 2] }, ROOM);
    for (const [row, { name }] of GADGETS.entries()) {
      giveGadget(player.world, 0, row);
      player.frames(1);
      assert.match(player.drawn(), t(`heist-gadget-${name}`));
    }
  }
});

test('in a terminal of 80 columns, the tools leave the gadgets in view in every language', async () => {
  for (const lang of LANGUAGES) {
    const player = await openTextApp({ mode: 'heist', seed: '1', lang });
    await player.app.loaded;
    await player.settle();
    giveGadget(player.world(), 3, gadgetRow('spring'));
    player.wait(200);
    assert.match(player.text(), `[4 ${t('heist-gadget-spring')} x3]`);
    assert.match(player.text(), `[${t('heist-button.leap-ready')}]`);
  }
});

test.run();
