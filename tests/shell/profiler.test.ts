import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { systemNames } from '../../src/ecs/schedule.ts';
import { Scene } from '../../src/scene/scene.ts';
import { spritesOf } from '../../src/scene/sprites-of.ts';
import { Fog } from '../../src/scene/tile-layer.ts';
import { Profiler, systemLabel } from '../../src/shell/game/profiler.ts';
import { openApp } from '../support/headless-app.ts';
import { openTextApp } from '../support/text-app.ts';

const textsOf = ({ driver }) =>
  driver.shown.scene.texts.items.slice(0, driver.shown.scene.texts.count).map(({ text }) => text);

test('a reading is the mean time of each system for one tick', () => {
  let nowMs = 0;
  const profiler = new Profiler(() => nowMs);
  for (let frame = 0; frame <= 30; frame++) {
    nowMs = 32 * frame;
    profiler.beginFrame();
    for (let tick = 0; tick < 2; tick++) {
      profiler.start();
      for (const [name, ms] of [
        ['quick', 0.25],
        ['slow', 2],
      ]) {
        nowMs += ms;
        profiler.lap(name);
      }
    }
    nowMs += 0.5;
    profiler.endFrame(2 * frame, { drawCalls: 8, gpuMs: frame < 29 ? undefined : frame - 28 });
    assert.is(new Map(profiler.figures(new Scene())).has('GPU'), frame === 30);
  }
  const systems = [
    { name: 'quick', microseconds: 250 },
    { name: 'slow', microseconds: 2000 },
  ];
  assert.equal(profiler.reading, { intervalMs: 32, workMs: 5, systems });
  assert.is(
    profiler.figures(new Scene()).slice(0, 6).join(' | '),
    'Rate,31 fps | Frame,32.0 ms | CPU,5.00 ms | GPU,1.50 ms | Tick,2.25 ms | Draw calls,8',
  );
});

test('F3 shows the systems and the counts, then the flow field, then nothing; the game is the same either way', async () => {
  const link = { mode: 'descent', rules: 'classic', seed: 'f3', watch: '' };
  const [player, twin] = [await openApp(link), await openApp(link)];
  player.press('F3');
  player.frames(40);
  const texts = textsOf(player);
  for (const label of [
    'Spread blasts',
    'Detonate bombs',
    'Move miners',
    'Chase miners',
    'Autotile',
    'Draw calls',
  ])
    assert.ok(texts.includes(label), label);
  const { entities, components } = player.game().world;
  assert.is(texts[texts.indexOf('Monster') + 1], String(entities.inIdOrder(components.Monster).length));

  const spriteCount = () => player.driver.shown.scene.sprites.count;
  const plain = spriteCount();
  player.press('F3');
  assert.ok(spriteCount() > plain + 100, 'an arrow on each open cell in view');
  player.press('F3');
  assert.not(textsOf(player).includes('Draw calls'));
  assert.is(player.game().world.stopwatch, undefined);
  twin.frames(43);
  assert.equal(player.game().result(), twin.game().result());
});

test('the flow field has no arrow on a cell that the player has not seen', async () => {
  const player = await openApp({ mode: 'descent', rules: 'expedition', seed: 'f3' });
  player.press('F3', 'F3');
  player.frames(30);
  const { sprites, tiles } = player.driver.shown.scene;
  const arrows = spritesOf(sprites).filter(({ look }) => look.sheet === 'ui/font-small');
  assert.ok(arrows.length > 10);
  assert.not(arrows.some(({ x, y }) => tiles.fog[(y >> 4) * tiles.width + (x >> 4)] === Fog.unknown));
});

for (const rules of ['party', 'classic']) {
  test(`F3 works in Arena's ${rules} rules, which have no flow field to show`, async () => {
    const player = await openApp({ mode: 'arena', rules });
    player.press('F3');
    player.frames(160);
    assert.ok(
      ['Burn fuses', 'Spread blasts', 'Fighter', 'F3: close'].every((label) =>
        textsOf(player).includes(label),
      ),
    );
    player.press('F3');
    assert.is(player.app.model.profiler, 'off');
  });
}

test("F3 shows every one of the expedition's systems, on a low screen and in a terminal", async () => {
  const link = { mode: 'descent', rules: 'expedition', seed: 'f3', watch: '' };
  const player = await openApp(link);
  player.press('F3');
  player.frames(40);
  const { mode, rules } = player.game();
  const labels = systemNames(mode.schedule(rules)).map(systemLabel);
  labels.push('Entities', 'Lamp', 'F3: flow field');
  for (const height of [270, 240]) {
    player.app.frame(player.driver.nowMs, 320, height, 1);
    const { items, count } = player.driver.shown.scene.texts;
    const onScreen = items.slice(0, count).filter(({ x, y }) => x < 320 && y + 7 <= height);
    assert.equal(
      labels.filter((label) => !onScreen.some(({ text }) => text === label)),
      [],
    );
  }

  const terminal = await openTextApp(link);
  terminal.driver.send({ kind: 'control', code: 'F3', down: true, repeat: false });
  terminal.wait(4000);
  const text = terminal.text().toLowerCase();
  assert.equal(
    labels.filter((label) => !text.includes(label.toLowerCase())),
    [],
  );
});

test("in a terminal, a lesson's prompt covers none of F3, and no figure touches its label", async () => {
  const terminal = await openTextApp({ mode: 'descent', rules: 'expedition', seed: 'f3' });
  terminal.driver.send({ kind: 'control', code: 'F3', down: true, repeat: false });
  terminal.wait(4000);
  assert.is(terminal.screen().layout, 'banner');
  const { mode, rules } = terminal.app.session.game;
  const text = terminal.text();
  for (const label of systemNames(mode.schedule(rules)).map(systemLabel))
    assert.match(text, new RegExp(`${label} +[\\d.]+ µs`));
  assert.match(text, /Entities +\d+/);
  assert.match(text, terminal.app.model.widgets.prompt.text.slice(0, 20));
});

test.run();
