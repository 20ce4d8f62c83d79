import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { signsOf } from '../../../src/modes/descent/sim/mechanics/hatch-signs.ts';
import { allMonsters } from '../../../src/modes/descent/sim/queries.ts';
import { routeFlagOf } from '../../../src/modes/descent/view/route-journal.ts';
import { describeSign, signTitle } from '../../../src/modes/descent/view/route-words.ts';
import { despawnStrider } from '../../../src/systems/move-striders.ts';
import { placeAt } from '../../../src/systems/position.ts';
import { t } from '../../../src/text/messages.ts';
import { MINER } from '../../support/descent.ts';
import { definitionsWith } from '../../support/descent-packs.ts';
import { MOODS, RANKS, REWARDS } from '../../support/descent-routes.ts';
import { sceneText } from '../../support/descent-view.ts';
import { openTextApp } from '../../support/text-app.ts';
import { AUDITS, openAudited } from '../../support/text-audit.ts';

const FORK = [
  '#'.repeat(30),
  ...Array(3).fill(`#${'.'.repeat(28)}#`),
  '#.=.....................@$.<.#',
  `#${'.'.repeat(28)}#`,
  '#'.repeat(30),
];
const FORKED = definitionsWith({
  'levels/fork.txt': FORK.join('\n'),
  'campaigns/fork.json': {
    mode: 'descent',
    floors: [{ level: 'levels/fork.txt' }, { level: 'levels/fork.txt' }],
  },
});
const plain = (text) => text.replace(/\s+/g, ' ');

function start({ driver }, options) {
  const setup = { mode: 'descent', rules: 'expedition', difficulty: 'normal', seed: '1', options };
  driver.send({ kind: 'game', inner: { kind: 'startGame', setup, seats: ['left'] } });
}

for (const audit of AUDITS) {
  const where = `${audit.lang} at ${audit.window.join(' ')}`;
  test(`each mood's banner and signs hold their text: ${where}`, async () => {
    const player = await openAudited(audit, {}, { modes: FORKED });
    const expect = (text) => {
      player.audit(text);
      assert.ok(plain(sceneText(player)).includes(plain(text)), `${text} is not in: ${sceneText(player)}`);
    };
    const skipBanners = () => {
      for (let banner = 0; banner < 5; banner++) {
        player.app.session.view.draw({ elapsedMs: 6000, lateTicks: 0, clockMs: 0 });
        player.driver.shown.scene.clear();
      }
    };
    for (const lesson of ['dig', 'gem', 'number', 'defuse', 'bomb', 'power'])
      player.driver.send({ kind: 'flagSet', name: `descent/learnt/${lesson}`, isSet: true });
    for (const { name } of MOODS) {
      start(player, { mood: name, rank: '10' });
      player.frames(2);
      const { world } = player.game();
      expect(t(`descent-mood-${name}.lore`));
      skipBanners();
      player.frames(2, 100);
      expect(signTitle(world, signsOf(world)[1]));
      placeAt(world, MINER, world.state.riskyHatch - 2);
      player.frames(2);
      expect(t('descent-hatches-opened'));
      skipBanners();
      expect(describeSign(world, signsOf(world)[1]).lore);
    }
    assert.equal(player.faults(), []);
  });

  test(`the ranks and the moods hold their text on the start page and in the journal: ${where}`, async () => {
    const player = await openAudited(audit);
    const flags = [
      ...RANKS.map((_, rank) => routeFlagOf.won(rank)),
      ...MOODS.map((mood) => routeFlagOf.met('mood', mood)),
      ...REWARDS.map((reward) => routeFlagOf.met('reward', reward)),
      routeFlagOf.riskyHatch,
    ];
    for (const name of flags) player.driver.send({ kind: 'flagSet', name, isSet: true });
    player.click('descent');
    player.click('length');
    for (const { name } of RANKS) {
      player.click('rank');
      player.audit(name);
      assert.ok(player.words().includes(t(`descent-rank-${name}.lore`)), name);
    }
    player.click('journal');
    for (const journalSection of [4, 5]) {
      player.app.dispatch({ kind: 'changeMenus', change: { journalSection } });
      player.frames(1);
      for (let entry = 1; player.has(`entry ${entry}`); entry++) {
        player.click(`entry ${entry}`);
        player.audit(`entry ${entry}`);
      }
    }
    assert.ok(player.words().includes(t(`descent-reward-${REWARDS.at(-1).name}.lore`)));
    player.click('records');
    player.audit('records');
    assert.equal(player.faults(), []);
  });
}

test('a terminal shows the mood, the rank, and the sign of a hatch', async () => {
  const player = await openTextApp({ mode: 'descent', seed: '1', mood: 'flooded', rank: '3' });
  await player.app.loaded;
  const world = player.world();
  for (const monster of [...allMonsters(world)]) despawnStrider(world, monster);
  placeAt(world, MINER, world.state.riskyHatch + 1);
  player.type('', 9000);
  assert.match(player.text(), /Rank 3 +≈ Flooded/);
  assert.ok(player.text().includes(signTitle(world, signsOf(world)[1])), player.text());
});

test.run();
