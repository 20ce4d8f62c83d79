import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { NO_ENTITY } from '../../src/ecs/entities.ts';
import { restoreSnapshot, takeSnapshot } from '../../src/ecs/snapshot.ts';
import { Events } from '../../src/engine/events.ts';
import { EAST, NO_CELL } from '../../src/grid/grid.ts';
import { bombAt } from '../../src/systems/bomb-cells.ts';
import { burnFuses, burningBombs } from '../../src/systems/burn-fuses.ts';
import { CELL, cellOf } from '../../src/systems/position.ts';
import { spawnBomb } from '../../src/systems/prefabs.ts';
import { slideBomb, startSliding } from '../../src/systems/sliding.ts';
import { isBurning, spreadBlasts } from '../../src/systems/spread-blasts.ts';
import { worldFrom } from '../support/descent.ts';
import { seeded } from '../support/soak.ts';

const WIDTH = 12;

test('bombAt agrees with a search, and a flame lights a bomb, through laying, sliding, blasts and restores', () => {
  const action = fc.tuple(
    fc.constantFrom('lay', 'lay', 'slide', 'tick', 'tick', 'tick', 'burn', 'save', 'restore', 'look'),
    fc.nat(WIDTH - 1),
  );
  let chained = 0;
  const property = fc.property(fc.array(action, { maxLength: 80, size: 'max' }), (actions) => {
    const world = worldFrom('@'.padEnd(WIDTH, '.'));
    const searchAt = (cell) => burningBombs(world).find((bomb) => cellOf(world, bomb) === cell) ?? NO_ENTITY;
    let saved = takeSnapshot(world);
    const verbs = {
      lay: (cell) => spawnBomb(world, cell, { fuseTicks: 2 + cell, range: 3 }),
      slide(cell) {
        const bomb = searchAt(cell);
        if (bomb === NO_ENTITY || searchAt((cell + 1) % WIDTH) !== NO_ENTITY) return;
        startSliding(world, bomb, EAST, CELL);
        slideBomb(world, bomb, CELL);
      },
      tick() {
        world.state.tick++;
        spreadBlasts(world);
        verbs.burn();
      },
      burn() {
        const inFlames = burningBombs(world).filter((bomb) => isBurning(world, cellOf(world, bomb)));
        burnFuses(world, new Events());
        for (const bomb of inFlames) assert.ok(world.entities.has(bomb, world.components.Blast));
        chained += inFlames.length;
      },
      save: () => (saved = takeSnapshot(world)),
      restore: () => restoreSnapshot(world, saved),
      look() {
        for (let cell = NO_CELL; cell < WIDTH; cell++) assert.is(bombAt(world, cell), searchAt(cell));
      },
    };
    for (const [verb, cell] of actions) verbs[verb](cell);
    verbs.look();
  });
  fc.assert(property, seeded());
  assert.ok(chained > 20);
});

test.run();
