import type { ProfileFlags } from '../../../scene/view.ts';
import { isVisible } from '../../../systems/fog-of-war.ts';
import { cellOf } from '../../../systems/position.ts';
import { rowAttribute } from '../../../text/row-words.ts';
import { passesForGem } from '../sim/mechanics/sight.ts';
import { allMonsters } from '../sim/queries.ts';
import { GOOD_CAPTION } from './hud/captions.ts';
import type { DescentViewContext } from './view-context.ts';

/** One at a time, so that each can be read. */
const GAP_MS = 3500;
/** It must be well inside the view. */
const MARGIN = -24;

/** The first time that a player sees a kind of monster, a caption over it says what it does: its `.hint`. */
export class Introductions {
  private readonly context: DescentViewContext;
  private readonly profile: ProfileFlags;
  private nextAtMs = 0;

  constructor(context: DescentViewContext, profile: ProfileFlags) {
    this.context = context;
    this.profile = profile;
  }

  update(): void {
    const { world, scene, tweens, captions, timeMs } = this.context;
    if (timeMs < this.nextAtMs) return;
    for (const monster of allMonsters(world)) {
      const [x, y] = [tweens.x(monster), tweens.y(monster)];
      if (!isVisible(world, cellOf(world, monster)) || passesForGem(world, monster)) continue;
      const kind = world.monsters[world.components.Monster.kind[monster]];
      const flag = `descent/introduced/${kind.name}`;
      const hint = (): string => rowAttribute('descent-monster', kind, 'hint') ?? '';
      if (this.profile.has(flag) || !scene.isNearView(x, y, MARGIN) || !hint()) continue;
      this.profile.set(flag, true);
      this.nextAtMs = timeMs + GAP_MS;
      captions.add(scene, 'introduction', hint, GOOD_CAPTION, x, y - 14);
      return;
    }
  }
}
