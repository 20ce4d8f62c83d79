// Programs rely on every name here. A name may be added, but never removed or changed in meaning.
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const PROMISED = {
  '.': {
    manual: 'docs/library.md',
    values:
      'InputError NewerFileError createBot createGame loadGame saveGame saveReplay spritesOf startShell',
    types:
      'Bot Driver DriverListener DriverMessage Game GameResult Observation Scene Screen Settings Sprite Strategy',
  },
  './grid': {
    manual: 'docs/grid.md',
    values: `AStar BLOB_MASKS CombinedVision CostVision DijkstraMap DistanceMap EventQueue FieldOfView
      JumpPointSearch LightMap NO_CELL RegionMap UNREACHED blobShape cellAt cellCosts cellTest
      cloneArea copyArea createGrid createRandom digMaze digRooms drawVault fillArea forEachCell
      formatArea getCell growCave keepLargestRegion line mapCells neighbours parseGrid parseVault
      pick pickWeighted randomFloat randomInt reflectVault rotateVault runAutomaton setCell shuffle
      sideMask slice walkCave xOf yOf`,
    types: `Area CaveOptions CaveRule CellCosts CellTest Grid Legend MoveOptions Path Random Size Slice Vault
      Vision WalkOptions MazeOptions Room RoomOptions SightShape`,
  },
};

const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const words = (text) => text.match(/\w+/g);

function namesDeclaredIn(path) {
  const exports = readFileSync(path, 'utf8').matchAll(
    /^export (?:(?:type )?\{([^}]*)\}|(?:declare )?\S+ (\w+))/gm,
  );
  return [...exports].flatMap(([, list, name]) => words(list ?? name)).filter((word) => word !== 'type');
}

test('the package has these entries and no others', () => {
  assert.equal(Object.keys(manifest.exports), Object.keys(PROMISED));
});

for (const [entry, { manual, values, types }] of Object.entries(PROMISED)) {
  const specifier = `deepfuse${entry.slice(1)}`;
  const names = words(`${values} ${types}`);

  test(`${specifier} exports these values and types, and nothing else`, async () => {
    assert.equal(Object.keys(await import(specifier)), words(values));
    assert.equal(namesDeclaredIn(manifest.exports[entry].types).sort(), names.toSorted());
  });

  test(`${manual} names each of them`, () => {
    const text = readFileSync(manual, 'utf8');
    assert.equal(
      names.filter((name) => !new RegExp(`\`(new )?${name}\\b`).test(text)),
      [],
    );
  });
}

test.run();
