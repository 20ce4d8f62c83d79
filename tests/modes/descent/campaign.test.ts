import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { levelFileOf, parseLevelFile } from '../../../src/engine/files/level-file.ts';
import { readReplay, readSave } from '../../../src/engine/files/read.ts';
import { writeReplay, writeSave } from '../../../src/engine/files/write.ts';
import { Game } from '../../../src/engine/game.ts';
import { ReplayPlayer } from '../../../src/engine/replay/replay-player.ts';
import { resolveSetup } from '../../../src/engine/setup.ts';
import { Phase } from '../../../src/modes/descent/sim/components.ts';
import { LEAVE } from '../../../src/modes/descent/sim/input.ts';
import { speedOf } from '../../../src/modes/descent/sim/mechanics/monster-speed.ts';
import { advance, RIGHT } from '../../support/descent.ts';
import { definitionsWith, descentFaults, descentWith, gameIn } from '../../support/descent-packs.ts';
import { hashOf, MODES, playOn } from '../../support/games.ts';
import { openApp } from '../../support/headless-app.ts';
import { openTextApp } from '../../support/text-app.ts';

const HALL = '#######\n#@.$.=#\n#######';
const campaignOf = (floors, ending) => ({
  'levels/hall.txt': HALL,
  'levels/deep.txt': `depth: 8\n\n${HALL}`,
  'campaigns/tale.json': { mode: 'descent', floors, ending },
});
const SMALL = {
  depth: 5,
  biome: 'forge',
  width: 34,
  height: 24,
  gems: 3,
  seams: 1,
  monsters: 0,
};
const DEFINITIONS = definitionsWith(
  campaignOf(
    [
      { level: 'levels/hall.txt', story: 'Once upon a tide.' },
      { level: 'levels/deep.txt', story: 'descent-ending.daylight', shop: true },
      { generate: { ...SMALL, quotaPercent: 100 } },
    ],
    'And so to bed.',
  ),
);
const { mode } = DEFINITIONS.find(({ info }) => info.id === 'descent');
const phaseOf = ({ state }) => `${state.depth} ${Object.keys(Phase)[state.phase]}`;

test('a bot plays the floors in order, past the stories and through the one shop, and the run saves and replays', () => {
  const game = gameIn(mode);
  const phases = new Map([[phaseOf(game.world), 1]]);
  playOn(game, 20_000, ({ world }) => {
    if (!phases.has(phaseOf(world)))
      assert.is(hashOf(readSave(writeSave(game), 'save', MODES).game), hashOf(game));
    phases.set(phaseOf(world), (phases.get(phaseOf(world)) ?? 0) + 1);
  });
  assert.is([...phases.keys()].join(), '1 story,1 floor,1 shop,2 story,2 floor,2 shop,3 floor,3 ending');
  assert.equal([phases.get('1 shop'), phases.get('2 shop') > 1, game.result().outcome], [1, true, 'won']);

  const player = new ReplayPlayer(readReplay(writeReplay(game), 'replay', MODES));
  player.seek(game.world.state.tick);
  assert.is(hashOf(player.game), hashOf(game));
});

test('nothing moves until every miner has read the story', () => {
  const { world } = gameIn(mode, { players: '2' });
  const { x } = world.components.Position;
  const before = x[1];
  assert.equal([advance(world, 60, [RIGHT, LEAVE]), x[1], world.state.playTicks], [[], before, 0]);
  assert.equal(advance(world, 1, [LEAVE, 0]), ['storyEnded']);
});

test('a floor is as hard as its depth, and follows its settings', () => {
  const slimeSpeed = (depth) => {
    const { world } = gameIn(mode, { depth });
    return speedOf(world, world.monsters[0]);
  };
  assert.equal(['1', '2'].map(slimeSpeed), [53, 67]);
  const { world } = gameIn(mode, { depth: '3' });
  const count = (pattern) => mode.drawLevel(world).slice(1).join('').match(pattern)?.length ?? 0;
  assert.equal([world.state.floorWidth, world.state.floorHeight, count(/r/g), count(/&/g)], [34, 24, 1, 2]);
  assert.is(world.state.quota, count(/[&$]/g) + 5);
  assert.ok(gameIn(mode, { depth: '3', players: '4' }).world.state.floorWidth > 34, 'a party has more room');
  assert.throws(() => gameIn(mode, { depth: '4' }), /depth.*1 to 3/);
});

test("a campaign's floor prints as a level file, which then plays alone at its depth", () => {
  const game = gameIn(mode, { depth: '2' });
  const text = levelFileOf(mode, game.setup, game.world);
  assert.ok(text.endsWith(`depth: 8\n\n${HALL}\n`), text);
  const { setup, picture } = parseLevelFile('printed', text, [mode]);
  const { world } = new Game(mode, resolveSetup([mode], setup, ''), picture);
  assert.equal([phaseOf(world), world.state.lastDepth], ['8 floor', 8]);
});

test('the page waits on each story, which a key pressed on the way does not skip, and on the ending', async () => {
  const modes = definitionsWith(
    campaignOf(
      [
        { level: 'levels/hall.txt', story: 'First.' },
        { level: 'levels/hall.txt', story: 'Second.' },
      ],
      'Last.',
    ),
  );
  const player = await openApp({ mode: 'descent', seed: '1' }, undefined, {}, modes);
  const { world } = player.game();
  for (const [index, story] of ['First.', 'Second.', 'Last.'].entries()) {
    player.press('Space', 'Enter');
    player.frames(30, 100);
    assert.match(player.words(), story);
    assert.equal([player.screen().layout, player.screen().name], ['dialog', 'playing']);
    player.press('Enter');
    player.down('KeyD');
    for (let frame = 0; frame < 200 && world.state.floorsCleared === index && index < 2; frame++)
      player.frames(1);
    player.up('KeyD');
  }
  player.playToEnd();
  assert.match(player.words(), 'The tale is told!');
});

test('a terminal shows the story, and Enter goes on', async () => {
  const player = await openTextApp({ mode: 'descent', seed: '1' }, { modes: DEFINITIONS });
  player.wait(1000);
  assert.match(player.text(), /Once upon a tide\..*Go on/s);
  player.type('\r', 200);
  assert.is(phaseOf(player.world()), '1 floor');
});

test('a floor that cannot be played is refused, with its place and the reason', () => {
  const faultOf = (floor, files) =>
    descentFaults({ ...campaignOf([{ level: 'levels/hall.txt' }, floor]), ...files }).join('\n');
  assert.match(
    faultOf({ generate: { biome: 'moon' } }),
    'tale.json: floor 2: generate: biome: no biome is called "moon"',
  );
  assert.match(
    faultOf({ generate: { ...SMALL, seams: 12 } }),
    'tale.json: floor 2: it cannot be made on easy: it has too little deep dirt',
  );
  assert.match(
    faultOf({ level: 'levels/deep.txt' }, { 'levels/deep.txt': HALL.replace('$', 'a') }),
    /^levels\/deep.txt:2:4: /,
  );
  assert.ok(
    descentWith(campaignOf([{ generate: { seams: 0 } }, { generate: { quotaPercent: 10 } }])),
    'a floor may be easy on purpose',
  );
});

test.run();
