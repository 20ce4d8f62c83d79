// The reactions that take their words and sounds from a row of the fixtures or the conditions, and the miner's advice.

import type { GameEvent } from '../../../engine/events.ts';
import { NO_CELL } from '../../../grid/grid.ts';
import { t } from '../../../text/messages.ts';
import { rowAttribute } from '../../../text/row-words.ts';
import { conditionOf } from '../sim/conditions.ts';
import type { HeistEvent } from '../sim/events.ts';
import { greedCellOf } from '../sim/hoard.ts';
import { isMinerExposed } from '../sim/miner.ts';
import { fixtureLore, lookOfCondition, lookOfFixture } from './floor-looks.ts';
import { Tone } from './hud/message-log.ts';
import type { HeistViewContext } from './view-context.ts';

export function reactToFloor(context: HeistViewContext, { kind, detail }: GameEvent): void {
  const { world, scene, log } = context;
  const condition = conditionOf(world);
  switch (kind as HeistEvent) {
    case 'fixtureUsed': {
      const fixture = world.tables.fixtures[detail];
      scene.play(lookOfFixture(world.tables, fixture).sound);
      log.add(
        () =>
          rowAttribute('heist-fixture', fixture, 'used') ??
          t('heist-log.used', { gadget: fixtureLore(fixture).title }),
      );
      break;
    }
    case 'floorBegan':
    case 'watchChanged':
      if (condition) scene.play(lookOfCondition(world.tables, condition).sound);
      break;
    case 'minerFreed':
      context.freedAtTurn = world.state.turns;
      if (isMinerExposed(world) && greedCellOf(world) !== NO_CELL) log.add('heist-log.two-ways', Tone.wary);
      break;
  }
}
