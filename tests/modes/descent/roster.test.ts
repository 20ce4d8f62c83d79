import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { frequenciesAt } from '../../../src/modes/descent/sim/generation/populate.ts';
import { absentKindsOf } from '../../../src/modes/descent/sim/generation/roster.ts';
import { allMonsters } from '../../../src/modes/descent/sim/queries.ts';
import { startRun } from '../../../src/modes/descent/sim/run.ts';
import { biomeAt } from '../../../src/modes/descent/sim/tables/biomes.ts';
import { OWN_TABLES } from '../../../src/modes/descent/sim/tables/own.ts';
import { storeSeed } from '../../../src/systems/run-state.ts';
import { EXPEDITION, MONSTERS, monsterRow } from '../../support/descent.ts';
import { tablesWith } from '../../support/descent-packs.ts';

function rosters({ monsters } = OWN_TABLES, campaign = undefined) {
  return Array.from({ length: 200 }, (_, seed) => {
    const world = { monsters, rules: EXPEDITION, state: {}, campaign };
    storeSeed(world, `${seed}`);
    return absentKindsOf(world);
  });
}

const sharesAt = (depth, absent, tables = OWN_TABLES) =>
  frequenciesAt(tables, biomeAt(tables.biomes, depth), depth, absent);

test('there are at least 16 ordinary monsters, and a run meets about two thirds of them', () => {
  const { length } = MONSTERS.filter(({ guards, fight }) => !guards && !fight);
  assert.ok(length >= 16);
  const all = rosters();
  for (const absent of all) assert.ok(Math.abs(1 - absent.length / length - 2 / 3) < 0.08);
  assert.ok(new Set(all.map((absent) => absent.toSorted().join())).size > 80);
});

test('the first floor has only slimes and bats, and every later biome of every run has a mix', () => {
  for (const absent of rosters()) {
    assert.equal(
      MONSTERS.filter((_, kind) => sharesAt(1, absent)[kind] > 0).map(({ name }) => name),
      ['slime', 'bat'],
    );
    for (const depth of [3, 4, 7]) {
      const shares = sharesAt(depth, absent).filter(Boolean);
      assert.ok(shares.length >= 5, `${shares.length} kinds on floor ${depth}`);
      assert.ok(Math.max(...shares) <= 0.45 * shares.reduce((sum, share) => sum + share));
    }
  }
});

test('a run is dealt its roster, which is the same on every floor', () => {
  const [shallow, deep] = [3, 8].map((firstDepth) =>
    startRun(OWN_TABLES, { ...EXPEDITION, firstDepth }, 'roster'),
  );
  const absent = absentKindsOf(deep);
  assert.equal(absentKindsOf(shallow), absent);
  const tables = { ...OWN_TABLES, vaults: [] };
  const world = startRun(tables, { ...EXPEDITION, firstDepth: 8 }, 'roster');
  const dealt = new Set(allMonsters(world).map((monster) => world.components.Monster.kind[monster]));
  assert.equal(
    absent.filter((kind) => dealt.has(kind)),
    [],
  );
  assert.ok(dealt.size >= 8);
});

test("a pack's monster takes its turn if it has a role, and is in every run if it has none", () => {
  const tables = tablesWith({
    monsters: [
      { name: 'lobster', like: 'crab', symbol: 'a' },
      { name: 'ooze', like: 'slime', symbol: 'n' },
    ],
  });
  const [lobster, ooze] = [0, 1].map(
    (index) => rosters(tables).filter((absent) => absent.includes(MONSTERS.length + index)).length,
  );
  assert.ok(lobster > 60 && lobster < 140);
  assert.is(ooze, 0);
});

test('a biome that lists its monsters keeps its list, and a campaign keeps them all', () => {
  const tables = tablesWith({ biomes: [{ name: 'forge', monsters: { crab: 3 } }] });
  assert.is(sharesAt(8, [monsterRow('crab')], tables)[monsterRow('crab')], 3);
  assert.equal(rosters(OWN_TABLES, { floors: [] }).flat(), []);
});

test.run();
