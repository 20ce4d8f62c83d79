import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Stain } from '../../../src/modes/descent/sim/components.ts';
import { Cause, causeOfTile } from '../../../src/modes/descent/sim/mechanics/causes.ts';
import { giveRelic } from '../../../src/modes/descent/sim/mechanics/relic-effects.ts';
import { FEATS } from '../../../src/modes/descent/sim/tables/feats.ts';
import { OWN_TABLES } from '../../../src/modes/descent/sim/tables/own.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { ENDING_MS } from '../../../src/modes/descent/view/hud/ending.ts';
import { flagOf } from '../../../src/modes/descent/view/journal.ts';
import { cellOf } from '../../../src/systems/position.ts';
import { Sight } from '../../../src/systems/run-state.ts';
import { findMessage, t } from '../../../src/text/messages.ts';
import { KITS, lairOf, MINER, MONSTERS, monsterRow, RELICS, TILES } from '../../support/descent.ts';
import { raceFile, recordGhost } from '../../support/descent-ghost.ts';
import { definitionsWith } from '../../support/descent-packs.ts';
import { sceneText } from '../../support/descent-view.ts';
import { openTextApp } from '../../support/text-app.ts';
import { AUDITS, openAudited } from '../../support/text-audit.ts';

let ghost;

const LESSONS = ['dig', 'gem', 'number', 'defuse', 'bomb', 'power'];
const ROOM = '#######\n#=@..$#\n#.....#\n#######';
const BIG_RUN = {
  score: 123_456,
  multiplier: 9,
  purse: 120,
  gemsTaken: 480,
  defusals: 120,
  longestChain: 12,
};
const SCORES = ['gemScore', 'defusalScore', 'chainScore', 'killScore', 'timeScore', 'heartScore'];

/** The audited app, with ways to reach each of Descent's screens without playing up to it. */
async function openDescent(audit, modes) {
  const player = await openAudited(audit, {}, { modes, ownWords: /Yo-ho\./g });
  const { driver } = player;
  const world = () => player.game().world;
  const setFlag = (name, isSet = true) => driver.send({ kind: 'flagSet', name, isSet });
  /** Lets the view's captions and fades run on, while the game stands still. */
  const wait = (ms) => {
    const { scene } = driver.shown;
    for (const timeMs of [0, ms]) {
      player.app.session.view.draw({ elapsedMs: timeMs, lateTicks: 0, clockMs: 0 });
      scene.clear();
    }
  };
  return Object.assign(player, {
    world,
    setFlag,
    wait,
    /** In `rows`, * is dirt with a mine in it. */
    start(rows, { lesson, rules = 'expedition', options, seats = ['left'] } = {}) {
      for (const name of LESSONS) setFlag(`descent/learnt/${name}`, name !== lesson);
      const level = rows && { rows: rows.split('\n'), error: (cause) => new Error(cause) };
      const setup = { mode: 'descent', rules, difficulty: 'normal', seed: '1', options };
      driver.send({ kind: 'game', inner: { kind: 'startGame', setup, seats, level } });
      player.frames(2);
    },
    react: (kind, detail = 0) =>
      player.app.session.view.react({ kind, detail, entity: MINER, cell: cellOf(world(), MINER) }),
    /** Audits the screen, which must show this message. */
    expect(key, args) {
      player.audit(key);
      const shown = `${player.words()} ${sceneText(player)}`.replace(/\s+/g, ' ');
      assert.ok(shown.includes(t(key, args).replace(/\s+/g, ' ')), `${key} is not in: ${shown}`);
    },
    hover(x, y) {
      driver.send({ kind: 'pointer', id: 0, x, y, buttons: 0, isTouch: false });
      player.audit('tooltip');
    },
    takeHatch() {
      world().state.guardianBelow = 0;
      world().cells.tile[cellOf(world(), MINER)] = Tile.openHatch;
      player.frames(12, 100);
    },
    reachResults() {
      for (let frame = 0; frame < 200 && player.screen().name !== 'ended'; frame++) player.frames(1, 100);
    },
  });
}

function auditLessons(player) {
  const inLesson = (lesson, rows, key, args, options) => {
    player.start(rows, { lesson, options });
    player.expect(`descent-lesson.${key}`, args);
  };
  const push = (code, key, args, frames = 4) => {
    player.down(code);
    player.frames(frames);
    player.expect(`descent-lesson.${key}`, args);
    player.up(code);
  };
  inLesson('dig', ROOM, 'dig');
  inLesson('gem', ROOM, 'gem');
  inLesson('number', ROOM, 'find-number');
  inLesson('number', '######\n#=@*r#\n######', 'number', { count: 1 });
  inLesson('bomb', ROOM, 'bomb');
  player.press('Space');
  push('KeyS', 'flee', undefined, 12);
  inLesson('defuse', ROOM, 'find-mine');
  push('KeyD', 'leave', undefined, 45);
  inLesson('defuse', '########\n#=#%*%r#\n#..@####\n########', 'no-number');
  push('KeyW', 'held-back');
  inLesson('defuse', '########\n#=#*##r#\n#..@...#\n########', 'mine-proved', { count: 1 });
  push('KeyW', 'mine-faced', { count: 1 });
  inLesson('defuse', '########\n#=#**#r#\n#...@..#\n########', 'mine-proved', { count: 2 });
  push('KeyW', 'mine-faced', { count: 2 });
  inLesson('defuse', '#######\n###*%##\n##.#.##\n#=.@.$#\n#######', 'safe-dirt', { count: 1 });
  for (const [seam, step, action] of [
    ['%*%*%', 'same', 'dig'],
    [']*%*]', 'more', 'defuse'],
  ]) {
    const porch = seam.replace(/[%*]/g, '.').replace(/(?<=^..)./, '@');
    player.start(`#########\n#]]]']]]#\n#]${seam}]#\n#]${porch}]#\n#=.....$#\n#########`);
    player.expect('descent-pair', { reason: t(`descent-pair.${step}`), action: t(`descent-pair.${action}`) });
  }
  for (const { name: kit, power } of KITS.slice(0, 3))
    inLesson('power', ROOM, 'power', { lore: t(`descent-power-${power}.lore`) }, { kit });
}

function auditCaptions(player) {
  player.start(ROOM);
  player.expect('descent-biome-loam');
  const world = player.world();
  const show = (kind, detail) => {
    player.wait(5000);
    player.react(kind, detail);
    player.audit(kind);
  };
  world.components.Inventory.bombs[MINER] = 0;
  for (let cause = 0; cause < Cause.monster + MONSTERS.length; cause++) show('minerHurt', cause);
  for (const { name } of TILES.kinds.filter(({ harmful }) => harmful))
    show('minerHurt', causeOfTile(world, Tile[name]));
  for (const row of RELICS.keys()) show('relicBought', row);
  // biome-ignore format: a list of names
  const kinds = [
    'bombRefused', 'defused', 'bombGained', 'defuseRefused', 'torchTaken', 'hatDented', 'healed', 'lampDimmed',
    'powerRefused', 'monsterShrugged', 'hatchOpened', 'hauntWarned',
    'mineBuried', 'numbersSmudged', 'gemEaten', 'thiefCaught', 'gemDigested', 'bombSwallowed', 'noiseEchoed', 'blastBlocked',
  ];
  for (const kind of kinds) show(kind);
  show('collected', Tile.crackedRichGem);
  for (const kind of ['moneyTaken', 'vaultShaken', 'monsterCrushed']) show(kind, TILES.id.stash);
  show('detonated', 12);
  world.components.Power.rechargeTicks[MINER] = 100;
  show('powerRefused');
  world.cells.number[cellOf(world, MINER)] = 1;
  show('defuseRefused');
}

function auditIntroductions(player) {
  for (const { name, symbol } of MONSTERS.filter(({ name }) => findMessage(`descent-monster-${name}.hint`))) {
    player.setFlag(`descent/introduced/${name}`, false);
    player.start(`########\n#=@$u${symbol}.#\n########`);
    player.frames(4, 100);
    player.expect(`descent-monster-${name}.hint`);
  }
}

function auditHudAndTooltips(player) {
  const symbols = MONSTERS.flatMap(({ symbol, fight }) => (fight ? [] : symbol));
  const wall = '#'.repeat(symbols.length + 2);
  player.start(`${wall}\n#${'=@'.padEnd(symbols.length - 1, '.')}$#\n#${symbols.join('')}#\n${wall}`);
  player.wait(5000);
  const world = player.world();
  const { scene } = player.driver.shown;
  const hoverCell = (x, y) => player.hover(x * 16 + 8 - scene.cameraX, y * 16 + 6 - scene.cameraY);
  Object.assign(world.state, BIG_RUN, { gemsLeft: 42 });
  for (const name of ['locket', 'canary']) giveRelic(world, MINER, name);
  for (const kind of symbols.keys()) hoverCell(kind + 1, 2);
  world.cells.number[world.width + 3] = 8;
  for (const [stain, tile, key] of [
    [Stain.ink, Tile.floor, 'descent-smudge'],
    [Stain.turned, Tile.dirt, 'descent-turned'],
  ]) {
    world.cells.stain[world.width + 3] = stain;
    world.cells.tile[world.width + 3] = tile;
    hoverCell(3, 1);
    player.expect(`${key}.lore`);
  }
  world.cells.stain.fill(Stain.none);
  for (const tile of TILES.kinds.keys()) {
    world.cells.tile[world.width + 3] = tile;
    hoverCell(3, 1);
  }
  player.hover(110, 12);
  player.expect('descent-power-slow');
  player.hover(10, 30);
  player.expect('descent-purse');
  world.state.gemsLeft = 0;
  player.audit('open hatch');
}

function auditMap(player) {
  player.start(undefined, { options: { depth: '9' } });
  const { cells, width } = player.world();
  cells.sight.fill(Sight.visible);
  cells.tile.set([...TILES.kinds.keys()], width + 1);
  player.press('Escape');
  player.expect('descent-tile-rich-gem');
}

function auditShop(player) {
  player.start(undefined, { options: { depth: '3' } });
  player.takeHatch();
  const world = player.world();
  Object.assign(world.state, BIG_RUN, { purse: 0 });
  const browse = () => {
    player.react('purchaseRefused');
    player.frames(1, 0);
    for (const { id } of player
      .screen()
      .rows.flat()
      .filter(({ press }) => press)) {
      player.driver.send({ kind: 'focused', widget: id });
      player.audit('shop');
    }
  };
  for (let row = 0; row < RELICS.length; row += 3) {
    const offers = [0, 1, 2].map((slot) => (((row + slot) % RELICS.length) + 1) << (8 * slot));
    world.state.offers = offers[0] | offers[1] | offers[2];
    browse();
  }
  giveRelic(world, MINER, RELICS[0].name);
  world.components.Health.hearts[MINER] = 1;
  browse();
  // Each pair's second relic is on offer to one who has the first.
  for (const { relics } of OWN_TABLES.pairs) {
    giveRelic(world, MINER, relics[0]);
    world.state.offers = RELICS.findIndex(({ name }) => name === relics[1]) + 1;
    browse();
  }
  player.click('leave');
  player.frames(2);
  for (const { name } of RELICS) giveRelic(world, MINER, name);
  for (const [kind, detail] of [
    ['relicFound', 1],
    ['pairMade', 0],
    ['gemsEarned', 15],
    ['gemsSpilt', 15],
  ])
    player.react(kind, detail);
  for (let card = 0; card < 5; card++) {
    player.wait(5100);
    player.audit('relic card');
  }
  player.takeHatch();
  world.state.depth = 3;
  browse();
  player.expect('descent-shop', { depth: 3 });
  player.start(undefined, { seats: ['bot'] });
  player.world().cells.tile[cellOf(player.world(), MINER)] = Tile.openHatch;
  player.frames(1);
  player.expect('descent-shop.watched');
}

function auditLairs(player) {
  for (const { name, fight } of MONSTERS.filter((monster) => monster.fight)) {
    player.start(lairOf(name));
    player.wait(5000);
    player.expect(`descent-fight-${fight.weakness}`);
    player.react('roundMissed', monsterRow(name));
    player.expect(`descent-fight-${fight.weakness}.missed`);
  }
  player.world().components.Inventory.bombs[MINER] = 0;
  player.expect('descent-fight.no-bombs');
}

function auditResults(player) {
  player.start(undefined);
  Object.assign(player.world().state, BIG_RUN, { kills: 20, bestMultiplier: 9 });
  for (const field of SCORES) player.world().state[field] = 12_345;
  for (const { name } of RELICS.slice(-18)) giveRelic(player.world(), MINER, name);
  player.world().components.Miner.hurtBy[MINER] = Cause.roofFall;
  player.world().components.Health.hearts[MINER] = 0;
  player.frames(2);
  for (let feat = 0; feat < 5; feat++) {
    player.wait(5000);
    player.audit('feat');
  }
  player.reachResults();
  player.expect('descent-lost');

  player.start(undefined, { options: { depth: '9' } });
  player.takeHatch();
  player.wait(ENDING_MS / 1.5);
  player.expect('descent-ending.daylight');
  player.reachResults();
  player.expect('descent-won-run');

  player.start(ROOM);
  player.takeHatch();
  player.reachResults();
  player.expect('descent-won-floor');

  player.start('#####\n#@.$#\n#####', { rules: 'classic' });
  player.expect('descent-hud.score');
  player.down('KeyD');
  player.reachResults();
  player.up('KeyD');
  player.expect('descent-won-cave');
}

function auditJournal(player) {
  const flags = [
    ...[...MONSTERS, ...TILES.kinds, ...RELICS].map(flagOf.met),
    ...OWN_TABLES.pairs.map(flagOf.pair),
    ...[0, 1, 2].map(flagOf.power),
    ...FEATS.slice(4).map(flagOf.feat),
    flagOf.mine,
  ];
  for (const flag of flags) player.setFlag(flag);
  player.start(ROOM);
  player.press('Escape');
  player.click('journal');
  for (let section = 0; section < 6; section++) {
    for (let entry = 1; player.has(`entry ${entry}`); entry++) {
      player.click(`entry ${entry}`);
      player.audit('journal');
      if (entry === 30 && player.has('page')) player.click('page');
    }
    player.click('section');
  }
}

async function auditRace(player) {
  ghost ??= recordGhost();
  await raceFile(player, ghost.bytes);
  player.expect('descent-ghost');
  player.takeHatch();
  player.audit('shop in a race');
  await player.choose('leave');
  for (let announcement = 0; announcement < 3; announcement++) {
    player.wait(5100);
    player.audit('lead');
  }
  player.world().components.Health.hearts[MINER] = 0;
  player.reachResults();
  await player.settle();
  player.expect('button-race-your-best');
  await player.choose('replay');
  player.expect('button-race');
}

const SCREENS = [
  auditLessons,
  auditCaptions,
  auditIntroductions,
  auditHudAndTooltips,
  auditMap,
  auditShop,
  auditLairs,
  auditResults,
  auditJournal,
];

for (const audit of AUDITS) {
  test(`every screen of Descent holds its text: ${audit.lang} at ${audit.window.join(' ')}`, async () => {
    const player = await openDescent(audit);
    for (const auditScreens of SCREENS) auditScreens(player);
    await auditRace(player);
    assert.equal(player.faults(), []);
  });
}

const TOLD = definitionsWith({
  'levels/room.txt': ROOM,
  'campaigns/told.json': {
    mode: 'descent',
    floors: [{ level: 'levels/room.txt', story: 'Yo-ho. '.repeat(142) }],
    ending: 'descent-ending.daylight',
  },
});

for (const audit of AUDITS) {
  test(`a campaign's longest story and its ending hold their text: ${audit.lang} at ${audit.window.join(' ')}`, async () => {
    const player = await openDescent(audit, TOLD);
    player.start(undefined);
    player.frames(7, 100);
    player.expect('descent-story.go-on');
    player.click('leave');
    player.frames(2);
    player.takeHatch();
    player.expect('descent-ending.daylight');
    player.click('leave');
    player.reachResults();
    player.expect('descent-won-campaign.reason');
    assert.equal(player.faults(), []);
  });
}

test('a new language changes the lesson, the captions and the shop that are showing', async () => {
  const player = await openDescent({ lang: 'en', window: [1280, 720, 1] });
  const speak = async (language) => {
    player.app.dispatch({ kind: 'changeSettings', change: { language } });
    while (player.app.model.language !== language) await player.settle();
    player.frames(3);
    return `${player.words()} ${sceneText(player)} ${player.screen().status}`;
  };
  player.start(ROOM, { lesson: 'power' });
  player.press('KeyE');
  player.press('Escape');
  await speak('pl');
  player.press('Escape');
  assert.match(
    await speak('pl'),
    /Wypróbuj.*Spowolnienie.*Stań na liczbie.*Glina Poziom 1 z 1.*3 serca, 3 bomby/s,
  );
  player.start(undefined);
  player.takeHatch();
  assert.match(await speak('fr'), /Étage 1 terminé.*Ragoût.*3 cœurs/s);
});

test("a terminal's bars keep all of their words, in each language", async () => {
  for (const lang of ['en-XA', 'fr', 'pl']) {
    const player = await openTextApp({ lang });
    await player.app.loaded;
    player.startLevel('descent', 'expedition', '######', '#=@*r#', '######');
    const world = player.world();
    Object.assign(world.state, BIG_RUN);
    for (const { name } of RELICS.slice(0, 9)) giveRelic(world, MINER, name);
    player.type('d', 3000);
    const lines = player.text().split('\n');
    const shown = lines.join(' ').replace(/\s+/g, ' ');
    const phrases = [
      t('descent-terminal.power-ready', { power: t('descent-power-slow') }),
      `${t('descent-terminal.gems-left', { count: world.state.gemsLeft })} ${t('descent-hud.score')}`,
      `${t('descent-hud.depth')} 1`,
      `${t('descent-terminal.mines', { count: 1 })} ${t('descent-facing.right')}`,
      `... ${t('descent-purse')} 120`,
    ];
    for (const phrase of phrases)
      assert.ok(shown.includes(phrase.replace(/\s+/g, ' ')), `${phrase} is not in:\n${lines.join('\n')}`);
  }
});

test.run();
