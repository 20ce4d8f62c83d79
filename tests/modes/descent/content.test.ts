// A pack's rows: that each shows up wherever the game's own do, and that each kind of slip is named.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readSave } from '../../../src/engine/files/read.ts';
import { writeSave } from '../../../src/engine/files/write.ts';
import { chooseShopOrder } from '../../../src/modes/descent/bot/shopping.ts';
import { SKILLS } from '../../../src/modes/descent/bot/skills.ts';
import { descentDefinition } from '../../../src/modes/descent/definition.ts';
import { buy } from '../../../src/modes/descent/sim/input.ts';
import { effectsOf } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { offerAt, openShop } from '../../../src/modes/descent/sim/mechanics/shop.ts';
import { OWN_CONTENT } from '../../../src/modes/descent/sim/tables/own.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { looksOf } from '../../../src/modes/descent/view/looks/looks.ts';
import { describeCause } from '../../../src/modes/descent/view/words.ts';
import { spritesOf } from '../../../src/scene/sprites-of.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { readLabel } from '../../../src/text/stored-labels.ts';
import { advance, EXPEDITION, MINER, RELICS, RIGHT, until, worldFrom } from '../../support/descent.ts';
import {
  definitionsWith,
  descentFaults,
  descentWith,
  gameIn,
  tablesWith,
} from '../../support/descent-packs.ts';
import { sceneText } from '../../support/descent-view.ts';
import { hashOf, MODES, playOn } from '../../support/games.ts';
import { openApp } from '../../support/headless-app.ts';
import { openTextApp } from '../../support/text-app.ts';

const NO_OWN_VAULTS = Object.fromEntries(
  OWN_CONTENT.maps.vaults.map(({ name }) => [`vaults/${name}.txt`, 'off']),
);
const PACK = {
  monsters: [
    {
      name: 'bone-man',
      like: 'slime',
      symbol: 'z',
      look: { sheet: 'crew/bones', glyph: 'B' },
      sounds: { alert: 'rattle' },
    },
  ],
  tiles: [
    {
      name: 'urchin',
      like: 'spikes',
      symbol: 'n',
      scatter: { beach: 6 },
      look: { sprite: { sheet: 'sea/urchin', glyph: '}{' }, mapColour: '#8030a0' },
    },
  ],
  relics: [
    ...RELICS.map(({ name }) => ({ name, off: true })),
    {
      name: 'rum',
      price: 5,
      effects: { hearts: 2 },
      look: { picture: { sheet: 'sea/rum', animation: 'idle' } },
    },
  ],
  kits: [
    { name: 'prospector', off: true },
    { name: 'pirate', power: 'decoy', relics: ['drill'], look: { sheet: 'crew/pirate', glyph: 'P' } },
  ],
  biomes: [{ name: 'beach', like: 'loam', carver: 'galleries', tune: 'shanty', look: { sheet: 'sea/sand' } }],
  'vaults/wreck.txt': '\ufeffBiomes: Beach\r\n\r\n.....\r\n.NYN.\r\n..G..\r\n.....\r\n',
  ...NO_OWN_VAULTS,
};
const MODES_WITH_PACK = definitionsWith(PACK);
const { mode } = MODES_WITH_PACK.find(({ info }) => info.id === 'descent');
const { content } = mode.content;
const ROOM = ['#########', '#=.....$#', '#..@.n.z#', '#.......#', '#########'];

const sheetsIn = ({ driver }, list) => spritesOf(driver.shown.scene[list]).map(({ look }) => look.sheet);
const symbolsOf = (game) => game.mode.drawLevel(game.world).join('');

test("a pack's monster, tile, biome and vault are dealt, and what is off is not", () => {
  for (const seed of ['a', 'b', 'c']) {
    const symbols = symbolsOf(gameIn(mode, { seed }));
    assert.equal(
      [...'zyg'].filter((symbol) => symbols.includes(symbol)),
      ['z', 'y', 'g'],
    );
    assert.is(symbols.match(/n/g).length, 6 + 2);
  }
  assert.not.match(symbolsOf(gameIn(mode, { depth: '4' })), 'n');

  const off = (...names) => names.map((name) => ({ name, off: true }));
  const bare = descentWith({
    monsters: off('slime', 'golem', 'wisp'),
    tiles: off('spikes', 'lava', 'rails', 'torch'),
    biomes: off('loam'),
  });
  assert.not.match(symbolsOf(gameIn(bare, { depth: '9' })), /[sg^l+!]/);
  assert.match(symbolsOf(gameIn(bare)), '_', 'the grotto takes the place of the loam');
  assert.equal([...new Set(symbolsOf(gameIn(bare, { rules: 'classic' })).match(/[a-z^]/g))], ['b']);
  const { world } = gameIn(bare);
  world.state.floorTicks = 60 * 169;
  assert.not(advance(world, 700).includes('monsterAppeared'));
});

test('with more kinds than a floor has monsters, each still comes on some floor', () => {
  const symbols = [...'anpz789àáâäåæçèéê'];
  const crowded = descentWith({
    monsters: symbols.map((symbol, index) => ({ name: `m${index}`, like: 'bat', symbol })),
  });
  let seen = '';
  for (let seed = 0; seed < 64 && symbols.some((symbol) => !seen.includes(symbol)); seed++)
    seen += symbolsOf(gameIn(crowded, { seed: `${seed}` }));
  assert.equal(
    symbols.filter((symbol) => !seen.includes(symbol)),
    [],
  );
});

test("a trait's parameters count, and a strike is finished whatever the order of the traits", () => {
  const ticksToDig = (digTicks) => {
    const traits = [{ name: 'tunnels', digTicks }];
    const world = worldFrom(
      '#@%%%%m#',
      { ...EXPEDITION, monstersAlwaysHunt: true },
      tablesWith({ monsters: [{ name: 'mole', traits }] }),
    );
    const first = until(world, 'monsterDug').tick;
    return until(world, 'monsterDug').tick - first;
  };
  assert.is(ticksToDig(100) - ticksToDig(10), 90);

  const traits = [{ name: 'flutters', veerPercent: 50, hoverPercent: 100, hoverTicks: 600 }, 'attacks'];
  const world = worldFrom('#@s#', EXPEDITION, tablesWith({ monsters: [{ name: 'slime', traits }] }));
  const { tick } = until(world, 'monsterWoundUp');
  assert.ok(until(world, 'minerHurt').tick - tick < 40);
});

test('a game may have 250 relics, whose effects add up only as far as is safe', () => {
  const effects = { rechargePercent: 49, hearts: 1, healingDefusals: 7 };
  const added = Array.from({ length: 250 - RELICS.length }, (_, row) => ({
    name: `r${row}`,
    like: 'drill',
    effects,
  }));
  const relics = added.slice(-12).map(({ name }) => name);
  const game = gameIn(descentWith({ relics: added, kits: [{ name: 'prospector', relics }] }));
  const { rechargePercent, hearts, healingDefusals } = effectsOf(game.world, MINER);
  assert.equal([rechargePercent, hearts, healingDefusals], [49, 6, 7]);
  openShop(game.world);
  assert.is(hashOf(readSave(writeSave(game), 'save', MODES).game), hashOf(game));
});

test("a pack's rows show in play, in tooltips, on the map, in the shop, the HUD and the journal", async () => {
  const player = await openApp({}, undefined, {}, MODES_WITH_PACK);
  player.app.dispatch({ kind: 'packsChanged', packs: { playing: content.pack } });
  const setup = {
    mode: 'descent',
    rules: 'expedition',
    difficulty: 'normal',
    seed: '1',
    options: { kit: 'pirate' },
  };
  const start = (level) =>
    player.driver.send({ kind: 'game', inner: { kind: 'startGame', setup, seats: ['left'], level } });
  start({ rows: ROOM, error: (cause) => new Error(cause) });
  player.frames(30);
  const { scene } = player.driver.shown;
  for (const sheet of ['crew/bones', 'crew/pirate', 'sea/urchin'])
    assert.ok(sheetsIn(player, 'sprites').includes(sheet), sheet);
  assert.equal(
    [scene.tiles.style.materials.floor.sheet, player.app.session.view.tune().name],
    ['sea/sand', 'shanty'],
  );
  for (const [column, title] of [
    [5, 'Urchin'],
    [7, 'Bone man'],
  ]) {
    const [x, y] = [16 * column + 8 - scene.cameraX, 40 - scene.cameraY];
    player.driver.send({ kind: 'pointer', id: 0, x, y, buttons: 0, isTouch: false });
    player.frames(1);
    assert.match(sceneText(player), title);
  }
  player.press('Escape');
  assert.match(sceneText(player), 'Urchin');

  player.press('Escape');
  start(undefined);
  const { world } = player.game();
  world.state.purse = 5;
  world.cells.tile[cellOf(world, MINER)] = Tile.openHatch;
  player.frames(12, 100);
  assert.equal(
    [0, 1, 2].map((slot) => offerAt(world, slot)),
    [RELICS.length, -1, -1],
  );
  assert.is(
    chooseShopOrder(world, MINER, Object.values(SKILLS)[0], world.state.purse).order,
    buy(0),
    'the bot knows it by its effect',
  );
  assert.match(player.words(), /Rum/);
  await player.choose('item 1', 'leave');
  player.frames(3);
  assert.is(world.components.Health.hearts[MINER], 5);
  assert.ok(sheetsIn(player, 'overlay').includes('sea/rum'));

  const flags = player.app.model.profile.marks;
  const known = descentDefinition.progression
    .journal(flags, content)
    .flatMap(({ entries }) => entries)
    .filter(({ isKnown }) => isKnown);
  for (const title of ['Bone man', 'Urchin', 'Rum'])
    assert.ok(
      known.some((entry) => entry.title === title),
      title,
    );
});

test("a pack's rows have their glyphs in a terminal, and brushes in the workshop", async () => {
  const player = await openTextApp({}, { modes: MODES_WITH_PACK });
  player.startLevel('descent', 'expedition', ...ROOM);
  assert.match(player.text(), /@.*\}\{.*Bz/);

  const { brushes, terrain } = descentDefinition.workshop.painter(
    gameIn(mode, { kit: 'pirate' }).rules,
    content,
  );
  const sheetOf = (symbol) => brushes.find((brush) => brush.symbol === symbol).picture.sheet;
  assert.equal([...'zn@'].map(sheetOf), ['crew/bones', 'sea/urchin', 'crew/pirate']);
  assert.is(terrain.materials.floor.sheet, 'sea/sand');
});

test("the first kit that is not off is open, and so is a pack's own that names no feat", () => {
  const { choices } = descentDefinition.progression.unlocks([], 'expedition', content);
  assert.equal(Object.keys(choices.kit), ['mason', 'pirate']);
  assert.throws(() => gameIn(mode, { kit: 'prospector' }));
});

test('a save opens without its pack, and its rows then have stand-ins and names', () => {
  const game = playOn(gameIn(mode, { kit: 'pirate' }), 300);
  const loaded = readSave(writeSave(game), 'save', MODES).game;
  assert.is(hashOf(playOn(loaded, 0)), hashOf(game));
  const { monsters, tiles, biomes, heroes } = looksOf(loaded.world.tables);
  const shown = [
    monsters.at(-1).idle,
    tiles.at(-1).animations[0],
    biomes.at(-1).terrain.materials.floor,
    heroes.at(-1).cheer,
  ];
  assert.equal(
    shown.map(({ standIn }) => standIn.sheet),
    ['actors/slime', 'items/spikes', 'terrain/loam', 'actors/miner'],
  );
  assert.is(monsters.at(-1).sounds.alert.standIn.name, 'slimeWakes');

  const world = worldFrom('#@n#', EXPEDITION, loaded.world.tables);
  const hurt = until(world, 'minerHurt', RIGHT);
  assert.is(describeCause(world, hurt.detail), 'Hurt by: Urchin.');
  assert.is(readLabel(mode.moments.minerHurt.label(world, hurt)), 'Urchin');
});

const tile = (fields) => ({ tiles: [{ name: 'new', symbol: 'n', ...fields }] });
const bat = (fields) => ({ monsters: [{ name: 'bat', ...fields }] });
const vault = (text) => ({ 'vaults/new.txt': text });

// biome-ignore format: a table reads best in rows
const SLIPS = [
  [bat({ speed: 9000 }), 'monsters.json: row "bat": speed: it must be a whole number from 16 to 200'],
  [bat({ traits: ['fly'] }), 'row "bat": traits.0: it must be one of attacks, hunts'],
  [bat({ traits: [{ name: 'flutters', veer: 5 }] }), 'row "bat": traits.0.veer: there is no such field'],
  [bat({ attack: { name: 'bite' } }), 'row "bat": attack.name: it must be one of lunge, spit, slam, bomb'],
  [bat({ frequency: { beach: 1 } }), 'row "bat": frequency: no row of biomes.json is called "beach"'],
  [bat({ drops: 'rock' }), 'row "bat": drops: it must be a loose gem'],
  [bat({ symbol: 'B' }), 'row "bat": symbol: it cannot be a capital'],
  [bat({ look: { glyph: '\u001b[' } }), 'row "bat": look.glyph: it must be letters or signs'],
  [{ monsters: [{ name: 'new', like: 'bat' }] }, 'row "new": symbol: "bat" has "b" too; these are free: a n p'],
  [{ tiles: [{ name: 'new', like: 'spikes', symbol: 'b' }] }, 'tiles.json: row "new": symbol: "bat" has "b" too'],
  [{ relics: [{ name: 'bat', like: 'drill' }] }, 'relics.json: row "bat": name: a row of monsters.json has it too'],
  [{ relics: [{ name: 'drill', effects: { flies: 1 } }] }, 'row "drill": effects.flies: there is no such field'],
  [{ kits: [{ name: 'mason', relics: ['rum'] }] }, 'row "mason": relics: no row of relics.json is called "rum"'],
  [{ biomes: ['loam', 'grotto', 'forge'].map((name) => ({ name, off: true })) }, 'biomes.json: every row is off'],
  [{ biomes: [{ name: 'loam', pools: [{ tile: 'hatch', count: 1, size: 1 }] }] }, 'pools.0.tile: it cannot be a ring, a hatch'],
  [{ tiles: [{ name: 'hatch', harmful: true }] }, 'row "hatch": harmful: the rules need this tile without it'],
  [tile({ like: 'floor' }), 'row "new": look: it would be invisible'],
  [tile({ like: 'dirt' }), 'row "new": look: it would pass for dirt'],
  [tile({ like: 'rock', digsInto: 'new' }), 'row "new": digsInto: digging it never ends'],
  [tile({ like: 'rock', blastedInto: 'lava' }), 'row "new": blastedInto: "lava" would bar a way'],
  [tile({ like: 'gem', worth: 3 }), 'row "new": blastedInto: "crackedGem" is worth less'],
  [tile({ like: 'gem', harmful: true }), 'row "new": worth: it cannot go with "harmful"'],
  [vault('...\n.a.\n...'), 'vaults/new.txt:2:2: a vault cannot hold "a"'],
  [vault('...\n..#\n...'), 'vaults/new.txt:2:3: its edge must be floor all round'],
  [vault('...\n..\n...'), 'vaults/new.txt:2: this row has 2 cells, but the first has 3'],
  [vault('biomes: moon\n...\n...\n...'), 'vaults/new.txt:1: no biome is called "moon"'],
  [vault('.....\n.***.\n.....'), 'vaults/new.txt: a sealed vault needs a relic or money'],
  [vault(".....\n.]'].\n.]*].\n.....\n....."), 'vaults/new.txt:2:3: its seam and treasure must lie together between vault walls'],
  [vault('###\n#$#\n#"#'), 'vaults/new.txt:2:2: a hidden vault holds no gem or monster'],
  [vault('###\n#..\n#"#'), 'vaults/new.txt:2:3: the edge of a hidden room must be bedrock'],
  [tile({ like: 'boulder', rolls: { over: ['hatch'] } }), 'row "new": rolls.over: "hatch" is not plain ground'],
  [tile({ like: 'boulder', rolls: { fills: ['gem'] } }), 'row "new": rolls.fills: "gem" is solid, or the floor needs it'],
  [tile({ like: 'boulder', rolls: { over: ['moss'] } }), 'row "new": rolls.over: no row of tiles.json is called "moss"'],
  [tile({ like: 'bedrock', rolls: { over: ['floor'] } }), 'row "new": rolls: it needs "digsInto"'],
  [vault(''), 'vaults/new.txt: it is 0 by 0'],
  [tile({ like: 'hoard', scatter: { forge: 20 } }), 'biomes.json: row "forge": floor 7: it cannot be made on easy: gems outside the seams would fill the quota'],
];

test('each slip is named once, by its file, row, field and cause', () => {
  for (const [files, fault] of SLIPS) {
    const [first, ...rest] = descentFaults(files);
    assert.match(first, fault);
    assert.equal(
      rest.filter((line) => !line.includes('cannot be made')),
      [],
    );
  }
});

test('a vault that walls a gem in is refused with the reason, and so is a biome that has no other', () => {
  assert.match(
    descentFaults(vault('.....\n.uuu.\n.u$u.\n.uuu.\n.....'))[0],
    'vaults/new.txt: a floor with it cannot be made: a gem or the hatch',
  );
  const files = {
    ...NO_OWN_VAULTS,
    ...vault('biomes: forge\n.....\n.uuu.\n.u$u.\n.uuu.\n.....'),
  };
  assert.match(
    descentFaults(files)[0],
    'row "forge": floor 7: it cannot be made on easy: a gem or the hatch cannot be reached',
  );
});

test.run();
