import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Events } from '../../../src/engine/events.ts';
import { Curse, NO_TEAM, Phase, Power } from '../../../src/modes/arena/sim/components.ts';
import { allFighters, fighterOf, knockOut } from '../../../src/modes/arena/sim/fighters.ts';
import { makeRider } from '../../../src/modes/arena/sim/prefabs.ts';
import { PICKUPS, TILES } from '../../../src/modes/arena/sim/tiles.ts';
import { curse, grant } from '../../support/arena.ts';
import { openTextApp } from '../../support/text-app.ts';
import { AUDITS, openAudited } from '../../support/text-audit.ts';

const MEADOW = { mode: 'arena', board: 'meadow', seed: '1', difficulty: 'easy' };
/** Between them they have each size of panel, each caption of the bar, and each kind of card on the podium. */
const MATCHES = [
  { ...MEADOW, players: '4', wins: '5' },
  { ...MEADOW, players: '8', wins: '1' },
  { ...MEADOW, players: '8', wins: '3', teams: 'AABBBCCD' },
  { mode: 'arena', rules: 'classic', seed: '1' },
];

/** Tells the view of an event that befell the first seat's fighter. */
function tell({ app }, kind, detail = 0) {
  app.session.view.react({ kind, detail, entity: fighterOf(app.session.world, 0), cell: 16 });
}

/** Lets the view's clock run while the world stands still. */
function wait({ app }, ms) {
  for (let left = ms; left > 0; left -= 250)
    app.session.view.draw({ elapsedMs: 250, lateTicks: 0, clockMs: 0, shakes: false, isPaused: false });
}

function sendToRim(world) {
  knockOut(world, fighterOf(world, 0), 0, new Events());
  makeRider(world, fighterOf(world, 0), 1);
  world.state.phase = Phase.fight;
}

function endRound(player, phase, winner) {
  Object.assign(player.game().world.state, { phase, winner });
  tell(player, 'roundEnded', winner);
  wait(player, 1750);
}

for (const audit of AUDITS) {
  const title = `${audit.lang} at ${audit.window.join(', ')}`;

  test(`${title}: every popup and announcement`, async () => {
    const player = await openAudited(audit, MATCHES[0]);
    const show = (kind, detail) => {
      tell(player, kind, detail);
      player.audit(`${kind} ${detail}`);
    };
    for (const seconds of [2, 1, 0]) show('counted', seconds);
    show('hurried');
    for (const name of PICKUPS)
      show(
        'pickedUp',
        TILES.kinds.findIndex(({ pickup }) => pickup === name),
      );
    for (const kind of Object.values(Curse).filter(Boolean)) show('cursed', kind);
    sendToRim(player.game().world);
    show('boarded');
    assert.equal(player.faults(), []);
  });

  for (const link of MATCHES) {
    test(`${title}: the HUD, scoreboard and podium of ${Object.values(link).join(' ')}`, async () => {
      const player = await openAudited(audit, link);
      const { world } = player.game();
      player.audit('HUD');
      if (!world.rules.isClassic) {
        for (const fighter of allFighters(world)) world.components.Scorecard.knockouts[fighter] = 12;
        world.state.round = 12;
        endRound(player, Phase.interval, 1);
        player.audit('scoreboard');
      }
      world.components.Scorecard.wins[fighterOf(world, 2)] = 1;
      for (const winner of [world.components.Fighter.team[fighterOf(world, 2)], NO_TEAM]) {
        endRound(player, Phase.over, winner);
        player.audit(`podium, won by ${winner}`);
      }
      assert.equal(player.faults(), []);
    });
  }
}

for (const lang of ['en', 'fr', 'pl']) {
  test(`${lang}: a terminal's panels cut nothing short`, async () => {
    const player = await openTextApp({ ...MATCHES[0], lang });
    await player.app.loaded;
    await player.settle();
    const shows = () => {
      player.wait(1);
      assert.not.match(player.text(), /\.\.\.|arena-/);
    };
    const fighter = fighterOf(player.world(), 0);
    for (const name of PICKUPS) {
      tell(
        player,
        'pickedUp',
        TILES.kinds.findIndex(({ pickup }) => pickup === name),
      );
      shows();
    }
    for (const kind of Object.values(Curse).filter(Boolean)) {
      tell(player, 'cursed', kind);
      shows();
    }
    wait(player, 1500);
    grant(player.world(), fighter, ...Object.values(Power).slice(0, 4));
    curse(player.world(), fighter, Curse.slow);
    shows();
    sendToRim(player.world());
    tell(player, 'boarded');
    shows();
    assert.match(player.text(), /» .*Bomb.* «/);
    assert.match(player.text(), '[]');
  });
}

test('a change of language changes what is on screen at once', async () => {
  const player = await openAudited({ lang: 'pl', window: [1280, 720, 1] }, MATCHES[0]);
  const texts = () => {
    player.frames(1, 0);
    const { texts } = player.driver.shown.scene;
    return texts.items
      .slice(0, texts.count)
      .map(({ text }) => text)
      .join('|');
  };
  tell(player, 'hurried');
  assert.match(texts(), /G2.*Runda 1.*Nagła śmierć!/);
  player.app.dispatch({ kind: 'changeSettings', change: { language: 'en' } });
  await player.settle();
  assert.match(texts(), /P2.*Round 1.*Sudden death!/);
});

test.run();
