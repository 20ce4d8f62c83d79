import { chance, type Random } from '../../../core/random.ts';
import { kingDistance } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { Power } from '../sim/components.ts';
import { hasPower } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import {
  ALL_ACTIONS,
  BASIC_ACTIONS,
  type BombAction,
  nextRemote,
  RESCUE_ACTIONS,
  remoteAge,
} from './bomb-actions.ts';
import { DangerMap } from './danger-map.ts';
import type { OtherFighters } from './other-fighters.ts';
import { NO_MARGIN, Pathfinder } from './pathfinder.ts';
import { immuneTicks, isSolid, NEVER, nextCell, strideTicks } from './perception.ts';
import { SafetyCheck } from './safety-check.ts';
import type { Skill } from './skills.ts';

const TRAP_SCORE = 100;
const THREAT_SCORE = 10;
/** A rival farther off than this is out of reach of a trap. */
const TRAP_CELLS = 6;

/** Chooses what to do with bombs, by simulating each action and looking at who could still get away. */
export class Tactics {
  /** Whether the attack last chosen leaves a rival no way out. */
  isTrap = false;
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly others: OtherFighters;
  /** The danger as it is, and as it would be after the action that is being tried. */
  private readonly before: DangerMap;
  private readonly after: DangerMap;
  private readonly paths: Pathfinder;
  private readonly safety: SafetyCheck;

  constructor(
    world: ArenaWorld,
    me: number,
    skill: Skill,
    random: Random,
    others: OtherFighters,
    before: DangerMap,
  ) {
    this.world = world;
    this.me = me;
    this.skill = skill;
    this.random = random;
    this.others = others;
    this.before = before;
    this.after = new DangerMap(world, me, skill);
    this.paths = new Pathfinder(world);
    this.safety = new SafetyCheck(world, me, skill, others, before, this.after);
  }

  /** The best action that is safe. Crates alone are a reason to bomb only where it `wantsToDig`. */
  chooseAttack(wantsToDig: boolean, mayLay: boolean): BombAction | undefined {
    let best: BombAction | undefined;
    let bestScore = 0;
    const actions = this.skill.setsTraps ? ALL_ACTIONS : BASIC_ACTIONS;
    for (let index = 0; index < actions.length; index++) {
      const action = actions[index];
      if ((action.kind === 'lay' && !mayLay) || !this.simulate(action, true)) continue;
      const score = action.kind === 'setOff' ? this.scoreSetOff() : this.score(action, wantsToDig);
      if (score <= bestScore || !this.safety.allowsAttack(action, score >= TRAP_SCORE)) continue;
      best = action;
      bestScore = score;
    }
    this.isTrap = bestScore >= TRAP_SCORE;
    return best;
  }

  /** A kick or a throw that opens a way out when there is none. */
  chooseRescue(): BombAction | undefined {
    if (!this.skill.setsTraps) return undefined;
    return RESCUE_ACTIONS.find((action) => this.simulate(action, false) && this.safety.allowsRescue());
  }

  private simulate(action: BombAction, isWorstCase: boolean): boolean {
    const { world, after } = this;
    if (!action.simulate(world, this.me, after.explosions, isWorstCase)) return false;
    after.resolve();
    if (action.kind !== 'kick' && action.kind !== 'throw') return true;
    const here = cellOf(world, this.me);
    const isUnderfoot = action.kind === 'throw' && world.cells.hasBomb[here];
    after.openAt[isUnderfoot ? here : nextCell(here, action.direction)] = 0;
    return true;
  }

  private score(action: BombAction, wantsToDig: boolean): number {
    const { world, me, skill, before, after, others } = this;
    const here = cellOf(world, me);
    let threats = 0;
    for (const rival of others.rivals) {
      const cell = cellOf(world, rival);
      if (skill.setsTraps && kingDistance(world, here, cell) <= TRAP_CELLS && this.isTrapped(rival))
        return TRAP_SCORE;
      if (after.burnsAt(cell) < before.burnsAt(cell)) threats++;
    }
    const crates = after.cleared - before.cleared;
    const spoilsLoot = after.wasted > before.wasted;
    if (action.kind !== 'lay')
      return threats * THREAT_SCORE + (action.kind === 'row' && crates > 1 && !spoilsLoot ? 1 : 0);

    // A bomb that only crowds a rival still takes away a way out, which sets up the next.
    if (skill.setsTraps && (others.stepsToRival[here] <= skill.crowdingSteps || this.hasTargetToThrowAt()))
      threats++;
    if (threats > 0 && chance(this.random, skill.attackPercent)) return threats * THREAT_SCORE;
    return wantsToDig && !spoilsLoot ? crates : 0;
  }

  private hasTargetToThrowAt(): boolean {
    const { world, me } = this;
    if (!hasPower(world, me, Power.throw)) return false;
    for (let direction = 0; direction < 4; direction++) {
      let cell = cellOf(world, me);
      for (let flown = 0; flown < world.rules.throwCells; flown++) cell = nextCell(cell, direction);
      if (!isSolid(world, cell) && this.others.stepsToRival[cell] === 1) return true;
    }
    return false;
  }

  /** A remote bomb is set off under a rival, or once it has lain as long as a plain one would. */
  private scoreSetOff(): number {
    const { world, me, skill, before, after } = this;
    if (skill.setsTraps) {
      for (const rival of this.others.rivals) {
        const cell = cellOf(world, rival);
        const isHit = after.burnsAt(cell) < strideTicks(world) && after.burnsAt(cell) < before.burnsAt(cell);
        if (isHit && immuneTicks(world, rival) === 0) return 2 * TRAP_SCORE;
      }
    }
    const isDigging = skill.setsTraps && before.cleared > 0;
    return isDigging || remoteAge(world, nextRemote(world, me)) >= world.rules.fuseTicks ? 1 : 0;
  }

  private isTrapped(rival: number): boolean {
    const { paths, after } = this;
    if (after.burnsAt(cellOf(this.world, rival)) === NEVER) return false;
    return !paths.search(rival, after, NO_MARGIN, 1) && paths.search(rival, this.before, NO_MARGIN, 1);
  }
}
