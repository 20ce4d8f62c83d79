import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { drawPanel, PANELS } from '../../src/scene/panel.ts';
import { LABEL } from '../../src/scene/text/text.ts';
import { AUDITS, openAudited } from '../support/text-audit.ts';

test('the audit finds text that is clipped, overlapped, cut or not translated', async () => {
  const player = await openAudited(AUDITS[0]);
  const { driver } = player;
  const show = driver.show.bind(driver);
  driver.show = (screen, scene, mix) => {
    drawPanel(scene.overlay, PANELS.plain, 10, 10, 30, 20);
    scene.text('1111 1111 11', LABEL, 14, 16);
    scene.text('222', LABEL, scene.width - 4, 40);
    scene.text('333', LABEL, 100, 60);
    scene.text('444', LABEL, 104, 62);
    scene.text(scene.metrics.fit('555 555 555', 'small', 20), LABEL, 100, 80);
    scene.text('Plain', LABEL, 100, 100);
    show({ ...screen, rows: [] }, scene, mix);
  };
  player.audit();
  assert.equal(
    player.faults().map((fault) => fault.split(': ')[1]),
    [
      '"1111 1111 11" leaves its panel',
      '"222" leaves the view',
      '"333" overlaps "444"',
      '"555 555 555" is cut short',
      '"Plain" is not translated',
    ],
  );
});

test('every window can lay out the empty title that waits for its language', async () => {
  for (const audit of AUDITS) {
    const player = await openAudited(audit);
    const show = player.driver.show.bind(player.driver);
    player.driver.show = (screen, scene, mix) => show({ ...screen, rows: [], tools: [] }, scene, mix);
    assert.not.throws(() => player.audit());
  }
});

test.run();
