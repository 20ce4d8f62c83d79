import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { changeRules } from '../../src/engine/rule-changes.ts';
import { openApp } from '../support/headless-app.ts';

const TABLE = { hearts: 3, isDark: true, gems: [9, 12], odds: { kick: 4 }, board: 'meadow' };

test('changes reach numbers, switches and what is nested, and leave the table alone', () => {
  const before = structuredClone(TABLE);
  assert.equal(changeRules(TABLE, { hearts: 9, isDark: false, 'gems.1': 20, 'odds.kick': 0 }), {
    hearts: 9,
    isDark: false,
    gems: [9, 20],
    odds: { kick: 0 },
    board: 'meadow',
  });
  assert.equal(TABLE, before);
});

test('a change that fits no rule is refused by name', () => {
  for (const changes of [
    { nope: 1 },
    { hearts: true },
    { hearts: 1.5 },
    { board: 1 },
    { 'odds.toString': 1 },
  ])
    assert.throws(() => changeRules(TABLE, changes), new RegExp(Object.keys(changes)[0]));
});

test('a game with changed rules keeps them through a restart, and sets no records', async () => {
  const player = await openApp();
  const setup = { mode: 'descent', rules: 'classic', difficulty: 'normal', seed: '1' };
  player.app.dispatch({
    kind: 'game',
    inner: { kind: 'startGame', setup, seats: ['left'], ruleChanges: { minerSpeed: 120 } },
  });
  player.press('Escape');
  player.click('restart');
  assert.is(player.game().rules.minerSpeed, 120);
  player.playToEnd();
  assert.match(player.text(), 'Custom games set no records');
  assert.equal(player.app.model.records, {});
});

test.run();
