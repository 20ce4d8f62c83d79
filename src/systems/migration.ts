// The shared components' part in reading older files. Each mode's own migration calls it.

import type { StoredWorld } from '../engine/files/stored-world.ts';

/**
 * From version 1 to 2. A bomb's `seat` stood for both its owner and its cause, and `ownerOf` tells the one from the
 * other. Two flags became tags, and a crumbling wall's timer became a Lifetime.
 */
export function migrateSharedToVersion2(world: StoredWorld, ownerOf: (seat: number) => number): void {
  for (const component of ['Fuse', 'Blast']) {
    world.renameColumn(`${component}.seat`, `${component}.cause`);
    const causes = world.column(`${component}.cause`);
    for (const eid of world.entitiesWith(component))
      world.add(eid, component, { owner: ownerOf(causes[eid]) });
  }
  world.flagToTag('Fuse.aloft', 'Aloft');
  if (world.members.has('Strider')) world.flagToTag('Strider.flies', 'Flying');
  world.renameColumn('Crumble.ticks', 'Lifetime.ticks');
}
