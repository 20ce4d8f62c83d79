import { defineQuery } from '../../../../../ecs/query.ts';
import { cellOf } from '../../../../../systems/position.ts';
import type { DescentEvents } from '../../events.ts';
import { makeEcho } from '../../mechanics/noise.ts';
import type { DescentComponents, DescentWorld } from '../../world.ts';

const echoingMonsters = defineQuery(({ Monster, Echo }: DescentComponents) => [Monster, Echo]);

/** A monster that `echoes` repeats the noise that it has heard, louder, from where it is now. */
export function echoNoises(world: DescentWorld, events: DescentEvents): void {
  const { Monster, Echo } = world.components;
  const monsters = echoingMonsters(world);
  for (let index = 0; index < monsters.length; index++) {
    const monster = monsters[index];
    if (Echo.ticks[monster] > 0) {
      Echo.ticks[monster]--;
      continue;
    }
    const cell = cellOf(world, monster);
    events.emit('noiseEchoed', monster, cell, Monster.kind[monster]);
    makeEcho(world, cell, Echo.reach[monster], events);
    world.entities.remove(monster, Echo);
  }
}
