import { chance, type Random } from '../../../core/random.ts';
import { kingDistance } from '../../../grid/grid.ts';
import { cellOf } from '../../../systems/position.ts';
import { Power } from '../sim/components.ts';
import { hasPower } from '../sim/fighters.ts';
import type { ArenaWorld } from '../sim/world.ts';
import type { Company } from './company.ts';
import { Forecast } from './forecast.ts';
import { ALL_MOVES, type Move, nextRemote, PLAIN_MOVES, RESCUES, remoteAge } from './moves.ts';
import { RECKLESS, Routes } from './routes.ts';
import { Safety } from './safety.ts';
import { beside, immuneTicks, isSolid, NEVER, strideTicks } from './sight.ts';
import type { Skill } from './skills.ts';

const TRAP_SCORE = 100;
const THREAT_SCORE = 10;
/** A rival farther off than this is out of reach of a trap. */
const TRAP_CELLS = 6;
const CROWDING_STEPS = 3;

/** Chooses what to do with bombs, by imagining each move and looking at who could still get away. */
export class Tactics {
  private readonly world: ArenaWorld;
  private readonly me: number;
  private readonly skill: Skill;
  private readonly random: Random;
  private readonly company: Company;
  private readonly before: Forecast;
  private readonly after: Forecast;
  private readonly routes: Routes;
  private readonly safety: Safety;

  constructor(
    world: ArenaWorld,
    me: number,
    skill: Skill,
    random: Random,
    company: Company,
    before: Forecast,
  ) {
    this.world = world;
    this.me = me;
    this.skill = skill;
    this.random = random;
    this.company = company;
    this.before = before;
    this.after = new Forecast(world, me, skill);
    this.routes = new Routes(world);
    this.safety = new Safety(world, me, skill, company, before, this.after);
  }

  /** The best move that is safe. Crates alone are a reason to bomb only where it `wantsToDig`. */
  chooseAttack(wantsToDig: boolean, mayLay: boolean): Move | undefined {
    let best: Move | undefined;
    let bestScore = 0;
    const moves = this.skill.isCunning ? ALL_MOVES : PLAIN_MOVES;
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index];
      if ((move.kind === 'lay' && !mayLay) || !this.imagine(move, true)) continue;
      const score = move.kind === 'setOff' ? this.scoreSetOff() : this.score(move, wantsToDig);
      if (score <= bestScore || !this.safety.allowsAttack(move, score >= TRAP_SCORE)) continue;
      best = move;
      bestScore = score;
    }
    return best;
  }

  /** A kick or a throw that opens a way out when there is none. */
  chooseRescue(): Move | undefined {
    if (!this.skill.isCunning) return undefined;
    return RESCUES.find((move) => this.imagine(move, false) && this.safety.allowsRescue());
  }

  private imagine(move: Move, fearsWorst: boolean): boolean {
    const { world, after } = this;
    if (!move.imagine(world, this.me, after.charges, fearsWorst)) return false;
    after.resolve();
    if (move.kind !== 'kick' && move.kind !== 'throw') return true;
    const here = cellOf(world, this.me);
    const isUnderfoot = move.kind === 'throw' && world.cells.hasBomb[here];
    after.openAt[isUnderfoot ? here : beside(here, move.direction)] = 0;
    return true;
  }

  private score(move: Move, wantsToDig: boolean): number {
    const { world, me, skill, before, after, company } = this;
    const here = cellOf(world, me);
    let threats = 0;
    for (const rival of company.rivals) {
      const cell = cellOf(world, rival);
      if (skill.isCunning && kingDistance(world, here, cell) <= TRAP_CELLS && this.isTrapped(rival))
        return TRAP_SCORE;
      if (after.burnsAt(cell) < before.burnsAt(cell)) threats++;
    }
    const crates = after.cleared - before.cleared;
    const spoilsLoot = after.wasted > before.wasted;
    if (move.kind !== 'lay')
      return threats * THREAT_SCORE + (move.kind === 'row' && crates > 1 && !spoilsLoot ? 1 : 0);

    // A bomb that only crowds a rival still takes away a way out, which sets up the next.
    if (skill.isCunning && (company.stepsToRival[here] <= CROWDING_STEPS || this.hasTargetToThrowAt()))
      threats++;
    if (threats > 0 && chance(this.random, skill.attackPercent)) return threats * THREAT_SCORE;
    return wantsToDig && !spoilsLoot ? crates : 0;
  }

  private hasTargetToThrowAt(): boolean {
    const { world, me } = this;
    if (!hasPower(world, me, Power.throw)) return false;
    for (let direction = 0; direction < 4; direction++) {
      let cell = cellOf(world, me);
      for (let flown = 0; flown < world.rules.throwCells; flown++) cell = beside(cell, direction);
      if (!isSolid(world, cell) && this.company.stepsToRival[cell] === 1) return true;
    }
    return false;
  }

  /** A remote bomb is set off under a rival, or once it has lain as long as a plain one would. */
  private scoreSetOff(): number {
    const { world, me, skill, before, after } = this;
    if (skill.isCunning) {
      for (const rival of this.company.rivals) {
        const cell = cellOf(world, rival);
        const isHit = after.burnsAt(cell) < strideTicks(world) && after.burnsAt(cell) < before.burnsAt(cell);
        if (isHit && immuneTicks(world, rival) === 0) return 2 * TRAP_SCORE;
      }
    }
    const isDigging = skill.isCunning && before.cleared > 0;
    return isDigging || remoteAge(world, nextRemote(world, me)) >= world.rules.fuseTicks ? 1 : 0;
  }

  private isTrapped(rival: number): boolean {
    const { routes, after } = this;
    if (after.burnsAt(cellOf(this.world, rival)) === NEVER) return false;
    return !routes.search(rival, after, RECKLESS, 1) && routes.search(rival, this.before, RECKLESS, 1);
  }
}
