import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createRandom } from '../../../src/core/random.ts';
import { ExpeditionBot } from '../../../src/modes/descent/bot/expedition-bot.ts';
import { SKILLS } from '../../../src/modes/descent/bot/skills.ts';
import { findFloor } from '../../../src/modes/descent/sim/generation/generate.ts';
import { planFloor } from '../../../src/modes/descent/sim/generation/plan.ts';
import { placeSealedVault } from '../../../src/modes/descent/sim/generation/sealed-vault.ts';
import { dealVaults, isFoundIn } from '../../../src/modes/descent/sim/generation/vaults.ts';
import { renumberAround } from '../../../src/modes/descent/sim/mechanics/mines.ts';
import { sealedVaultsOf } from '../../../src/modes/descent/sim/mechanics/sealed-vaults.ts';
import { startRun } from '../../../src/modes/descent/sim/run.ts';
import { biomeAt } from '../../../src/modes/descent/sim/tables/biomes.ts';
import { tablesOf } from '../../../src/modes/descent/sim/tables/compile.ts';
import { OWN_CONTENT, OWN_TABLES } from '../../../src/modes/descent/sim/tables/own.ts';
import { Tile } from '../../../src/modes/descent/sim/tables/tiles.ts';
import { findVaultProof } from '../../../src/modes/descent/view/hud/vault-proof.ts';
import { ROW_SUPPORT } from '../../../src/modes/descent/workshop-rows.ts';
import { spawnBomb } from '../../../src/systems/prefabs.ts';
import {
  advance,
  DOWN,
  EXPEDITION,
  heartsOf,
  MINER,
  picture,
  RIGHT,
  STOP,
  TILES,
  UP,
  until,
  worldFrom,
} from '../../support/descent.ts';
import { openLevel, sceneText } from '../../support/descent-view.ts';
import { drawn } from '../../support/pictures.ts';
import { soakCount } from '../../support/soak.ts';
import { opens } from './checker.ts';

const SEALED = OWN_TABLES.vaults.filter(({ kind }) => kind === 'sealed');
const BIOMES = Array.from({ length: 9 }, (_, index) => biomeAt(OWN_TABLES.biomes, index + 1));
const DOOR = drawn`
  ###########
  #.]]]]]]].#
  #.]]]']]].#
  #.]]].]]].#
  #.]%*%*%].#
  #.].....].#
  #....@....#
  #$=.......#
  ###########`;

/** A sealed vault as the generator deals it, alone in a bare cave. */
function dealt(vault, seed) {
  const width = 15;
  const isEdge = (cell) => cell % width === 0 || cell % width === 14 || cell < width || cell >= 14 * width;
  const cells = Uint8Array.from({ length: width * width }, (_, cell) =>
    isEdge(cell) ? Tile.bedrock : Tile.floor,
  );
  const map = { width, height: width, cells };
  const room = placeSealedVault(
    TILES,
    map,
    [vault],
    EXPEDITION.sealedMinePercent,
    createRandom(seed),
    new Uint8Array(cells.length),
  );
  assert.type(room, 'object', `${vault.name}: ${room}`);
  const symbols = Array.from(cells, (tile, cell) =>
    room.mines.includes(cell) ? '*' : TILES.kinds[room.tiles.get(cell) ?? tile].symbol,
  );
  [symbols[width + 1], symbols[13 * width + 12], symbols[13 * width + 13]] = '@$=';
  return symbols.join('').match(/.{15}/g).join('\n');
}

const everyDeal = (count) =>
  SEALED.flatMap((vault) =>
    Array.from({ length: count }, (_, seed) => [
      dealt(vault, `${vault.name} ${seed}`),
      `${vault.name} ${seed}`,
    ]),
  );

test('each sealed vault needs two numbers at once, and no guess', () => {
  for (const [drawing, name] of everyDeal(soakCount(3, 100))) {
    const symbols = drawing.replaceAll('\n', '');
    const opensWith = (skill) => opens(symbols, 15, symbols.indexOf('@'), symbols.indexOf("'"), skill);
    assert.equal([opensWith({ atOnce: 1, seesAll: true }), opensWith({ atOnce: 2 })], [false, true], name);
  }
});

test('a blast that breaks any dirt of a seam shatters its relic, and one outside the walls does not', () => {
  for (const [drawing, name] of everyDeal(1)) {
    const { cells, width } = worldFrom(drawing);
    const isDirt = (cell) => cells.tile[cell] === Tile.dirt;
    for (const cell of cells.tile.keys()) {
      if (cells.tile[cell] !== Tile.floor || ![-1, 1, -width, width].some((step) => isDirt(cell + step)))
        continue;
      const world = worldFrom(drawing);
      spawnBomb(world, cell, { fuseTicks: 1, range: 2, owner: MINER });
      assert.ok(advance(world, 5).includes('vaultShaken'), name);
      assert.not(/['¢]/.test(picture(world)), name);
    }
  }
  const outside = worldFrom(DOOR.replace('#.]]].', '#1]]].'));
  assert.ok(advance(outside, 60).includes('detonated'));
  assert.ok(picture(outside).includes("'"));
});

test('so does a mine that a wrong guess sets off', () => {
  const world = worldFrom(DOOR.replace('....@.', '...@..'));
  until(world, 'heldBack', UP);
  advance(world, 3, STOP);
  until(world, 'vaultShaken', UP);
  assert.not(picture(world).includes("'"));
});

test('the bot opens each with no guess and no hurt', () => {
  const play = (drawing) => {
    const world = worldFrom(drawing);
    // With the quota unmet it has all the time that it needs.
    world.state.gemsLeft = 9;
    const bot = new ExpeditionBot(world, MINER, SKILLS.prospector);
    let isFound = false;
    while (world.state.tick < 4000 && !isFound)
      isFound = advance(world, 1, bot.input()).includes('relicFound');
    return { isFound, guesses: bot.digCounts.guesses, hearts: heartsOf(world) };
  };
  for (const [drawing, name] of everyDeal(soakCount(1, 20))) {
    const { isFound, guesses, hearts } = play(drawing);
    assert.ok(isFound && guesses === 0 && hearts >= 3, `${name}\n${drawing}`);
  }
});

test("the lesson's steps are all true, and lead to the relic by way of a two-number one", () => {
  for (const [drawing, name] of everyDeal(soakCount(3, 100))) {
    const world = worldFrom(drawing, { ...EXPEDITION, isDark: false });
    const [inside] = sealedVaultsOf(world);
    let pairSteps = 0;
    for (;;) {
      const proof = findVaultProof(world, MINER, inside);
      if (!proof) break;
      assert.ok(
        proof.mines.every((cell) => world.secretCells.mine[cell]),
        name,
      );
      assert.not(
        proof.safe.some((cell) => world.secretCells.mine[cell]),
        name,
      );
      if (proof.partner !== undefined) pairSteps++;
      world.cells.tile[proof.target] = Tile.floor;
      world.secretCells.mine[proof.target] = 0;
      renumberAround(world, proof.target);
    }
    const symbols = picture(world).replaceAll('\n', '').replace(/[%M]/g, '#');
    assert.ok(pairSteps > 0, name);
    assert.ok(
      opens(symbols, 15, symbols.indexOf('@'), symbols.indexOf("'"), { atOnce: 1 }),
      `${name}\n${picture(world)}`,
    );
  }
});

test('a newcomer is told what a sealed vault is, and is shown the two-number step inside it', async () => {
  const player = await openLevel(DOOR.replace('.....].#\n#....@', '..@..].#\n#.....'));
  const shown = [];
  for (let second = 0; second < 8; second++) {
    player.frames(10, 100);
    shown.push(sceneText(player));
  }
  assert.match(shown.join('\n'), 'Sealed vault To get in, compare two numbers');
  assert.match(JSON.stringify(player.driver.shown.screen), /highlighted numbers? needs? /);
});

test('a cracked wall opens to a pick, and a stash pays the purse but not the quota', () => {
  const world = worldFrom(drawn`
    ######
    #@""¢#
    #$####
    ######`);
  until(world, 'moneyTaken', RIGHT);
  assert.equal([world.state.purse, world.state.quota, world.state.gemsLeft], [6, 1, 1]);
  assert.not(advance(world, 30, DOWN).includes('moneyTaken'));
});

test('every vault makes a floor in each of its biomes, and is laid whole', () => {
  assert.ok(OWN_TABLES.vaults.filter(({ kind }) => kind === 'open').length >= 28);
  for (const vault of OWN_TABLES.vaults) {
    const depths = [2, 4, 7].filter((depth) => isFoundIn(OWN_TABLES, vault, BIOMES[depth - 1]));
    for (const depth of depths.slice(0, soakCount(1, 3))) {
      const level = findFloor(
        OWN_TABLES,
        planFloor(OWN_TABLES, EXPEDITION, depth, { vault: vault.name }),
        'whole',
      );
      const countOf = (cells, tile) => cells.filter((other) => other === tile).length;
      for (const tile of new Set(vault.values.filter((value) => TILES.kinds[value])))
        assert.ok(countOf(level.map.cells, tile) >= countOf(vault.values, tile), vault.name);
    }
  }
});

test('the workshop shows a sealed or a hidden vault on a floor of its own', () => {
  for (const [name, tile] of [
    ['sealed-door', 'masonry'],
    ['hidden-nook', 'crackedWall'],
  ]) {
    const { content } = ROW_SUPPORT.meet('vaults', name, OWN_CONTENT);
    assert.ok(startRun(tablesOf(content), EXPEDITION, 'meet').cells.tile.includes(TILES.id[tile]), name);
  }
});

test('no open or sealed vault comes twice in a run, and two runs share under half of their open vaults', () => {
  const runs = Array.from({ length: 40 }, (_, seed) =>
    BIOMES.flatMap((_biome, index) => dealVaults(OWN_TABLES, BIOMES.slice(0, index + 1), `run ${seed}`)),
  );
  const ofKind = (run, kind) => run.filter((vault) => vault.kind === kind);
  for (const run of runs)
    for (const kind of ['open', 'sealed']) assert.is(new Set(ofKind(run, kind)).size, 9);
  const shared = runs
    .slice(1)
    .flatMap((run, index) => ofKind(run, 'open').filter((vault) => runs[index].includes(vault)));
  assert.ok(shared.length / (39 * 9) < 0.4);
});

test.run();
