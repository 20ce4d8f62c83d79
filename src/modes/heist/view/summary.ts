import { counted } from '../../../core/numbers.ts';
import type { Moment } from '../../../engine/replay/chapter.ts';
import { formatTime } from '../../../scene/text/text.ts';
import type { Summary } from '../../../scene/view.ts';
import { Progress } from '../../../systems/run-state.ts';
import { DAMAGE_SOURCES, GUARDS } from '../sim/guards/kinds.ts';
import { type HeistWorld, heartsOf, playerOf } from '../sim/world.ts';

export function floorName({ rules }: HeistWorld, depth: number): string {
  return depth > rules.floors ? 'The escape' : `Floor ${depth}`;
}

/** `source` is a row of DAMAGE_SOURCES. */
export function damageSourceName(source: number): string {
  const { name, title } = DAMAGE_SOURCES[source];
  return GUARDS.some((guard) => guard.name === name) ? `The ${title.toLowerCase()}` : title;
}

function describeFloor(moments: readonly Moment[]): string {
  const count = (kind: string): number => moments.filter((moment) => moment.kind === kind).length;
  return [
    count('seen') > 0 ? `seen ${count('seen')}x` : 'unseen',
    count('alarm') > 0 && 'alarm',
    count('hurt') > 0 && `hurt ${count('hurt')}x`,
    count('treasure') > 0 && counted(count('treasure'), 'chest'),
    count('key') > 0 && 'key',
    count('rescue') > 0 && 'rescue',
    count('lost') > 0 && 'caught',
  ]
    .filter(Boolean)
    .join(', ');
}

/** The timeline of the run, with one line for each floor. A move is any input, even a refused one. */
function timelineOf(world: HeistWorld, moments: readonly Moment[]): string[] {
  const floors = [{ name: floorName(world, world.rules.firstDepth), tick: 0, moments: [] as Moment[] }];
  for (const moment of moments) {
    if (moment.kind === 'floor') floors.push({ name: moment.label, tick: moment.tick, moments: [] });
    else floors[floors.length - 1].moments.push(moment);
  }
  return floors.map(({ name, tick, moments }, index) => {
    const moves = (floors[index + 1]?.tick ?? world.state.tick) - tick;
    return `${name}: ${counted(moves, 'move')}, ${describeFloor(moments)}`;
  });
}

export function summarise(world: HeistWorld, clockMs: number, moments: readonly Moment[]): Summary {
  const { progress, depth, turns, timesSeen, floorsGhosted } = world.state;
  const hearts = heartsOf(world);
  const hurtBy = world.components.Thief.hurtBy[playerOf(world)];
  const isWon = progress === Progress.won;
  const cause = hearts > 0 ? 'Time ran out' : `${damageSourceName(hurtBy)} took your last heart`;
  return {
    headline: isWon ? 'Clean away!' : 'Caught!',
    reason: isWon ? 'The miner is free.' : `${cause} on ${floorName(world, depth).toLowerCase()}.`,
    figures: [
      { label: 'Turns', value: String(turns) },
      { label: 'Seen', value: String(timesSeen) },
      { label: 'Ghosted', value: String(floorsGhosted) },
      { label: 'Time', value: formatTime(clockMs / 1000) },
    ],
    details: timelineOf(world, moments),
    news: isWon && timesSeen === 0 ? ['Nobody ever knew that you were there.'] : [],
  };
}
