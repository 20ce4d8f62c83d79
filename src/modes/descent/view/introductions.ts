import type { ProfileFlags } from '../../../scene/view.ts';
import { isVisible } from '../../../systems/fog-of-war.ts';
import { cellOf } from '../../../systems/position.ts';
import { rowAttribute } from '../../../text/row-words.ts';
import { passesForGem } from '../sim/mechanics/sight.ts';
import { allMonsters } from '../sim/queries.ts';
import { GOOD_CAPTION } from './hud/captions.ts';
import type { DescentViewContext } from './view-context.ts';

/** A caption is kept up for longer than most, and the next waits for it to go. */
const HOLD_MS = 1800;
const GAP_MS = 4200;
/** It must be well inside the view. */
const MARGIN = -24;

/** The first time that a player sees a kind of monster, a caption over it says what it does: its `.hint`. */
export class Introductions {
  private readonly context: DescentViewContext;
  private readonly profile: ProfileFlags;
  private last: { readonly atMs: number; readonly show: () => void } | undefined;

  constructor(context: DescentViewContext, profile: ProfileFlags) {
    this.context = context;
    this.profile = profile;
  }

  update(): void {
    const { world, scene, tweens, captions, timeMs } = this.context;
    const sinceMs = this.last ? timeMs - this.last.atMs : GAP_MS;
    if (sinceMs < HOLD_MS) this.last?.show();
    // Until a floor has been drawn, the scene has the camera and the clock of whatever came before.
    if (sinceMs < GAP_MS || world.state.floorTicks === 0) return;
    for (const monster of allMonsters(world)) {
      const [x, y] = [tweens.x(monster), tweens.y(monster)];
      if (!isVisible(world, cellOf(world, monster)) || passesForGem(world, monster)) continue;
      const kind = world.monsters[world.components.Monster.kind[monster]];
      const flag = `descent/introduced/${kind.name}`;
      const hint = (): string => rowAttribute('descent-monster', kind, 'hint') ?? '';
      if (this.profile.has(flag) || !scene.isNearView(x, y, MARGIN) || !hint()) continue;
      this.profile.set(flag, true);
      this.last = { atMs: timeMs, show: () => captions.update(scene, flag, hint, GOOD_CAPTION, x, y - 14) };
      this.last.show();
      return;
    }
  }
}
