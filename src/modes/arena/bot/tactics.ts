import { chance, type Random } from '../../../core/random.ts';
import { DIRECTIONS, kingDistance } from '../../../grid/grid.ts';
import { CELL, cellOf } from '../../../systems/position.ts';
import { hasPower } from '../sim/party/orders.ts';
import { type ArenaWorld, Power } from '../sim/world.ts';
import type { Company } from './company.ts';
import { Forecast } from './forecast.ts';
import { ALL_MOVES, type Move, nextRemote, PLAIN_MOVES, RESCUES, remoteAge } from './moves.ts';
import { type Caution, RECKLESS, Routes } from './routes.ts';
import { beside, immuneTicks, isSolid, NEVER, strideTicks } from './sight.ts';
import type { Skill } from './skills.ts';

const TRAP_SCORE = 100;
const THREAT_SCORE = 10;
/** A rival farther off than this is out of reach of a trap. */
const TRAP_CELLS = 6;
const CROWDING_STEPS = 3;
const FIRE_STRIDES = 4;
/** A way out that takes longer gives others too much time to set the bomb off early. */
const MOST_EXPOSED_STRIDES = 4.5;
const HURRIED: Caution = { marginTicks: 3, shunsCurses: false };
/** Refuges to look through for one that is not a dead end. */
const ENOUGH_REFUGES = 8;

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
  private readonly careful: Caution;
  private readonly guarded: Caution;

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
    this.careful = { marginTicks: strideTicks(world), shunsCurses: skill.shunsCurses };
    this.guarded = { ...this.careful, blockedAt: company.blockedAt };
  }

  /** The best move that is safe. Crates alone are a reason to bomb only where it `wantsToDig`. */
  chooseAttack(wantsToDig: boolean, mayLay: boolean): Move | undefined {
    let best: Move | undefined;
    let bestScore = 0;
    for (const move of this.skill.isCunning ? ALL_MOVES : PLAIN_MOVES) {
      if ((move.kind === 'lay' && !mayLay) || !this.imagine(move, true)) continue;
      const score = move.kind === 'setOff' ? this.scoreSetOff() : this.score(move, wantsToDig);
      if (score <= bestScore || !this.isSafe(move, score >= TRAP_SCORE) || !this.sparesMates()) continue;
      best = move;
      bestScore = score;
    }
    return best;
  }

  /** A kick or a throw that opens a way out when there is none. */
  chooseRescue(): Move | undefined {
    if (!this.skill.isCunning) return undefined;
    return RESCUES.find(
      (move) => this.imagine(move, false) && this.routes.search(this.me, this.after, HURRIED, 1),
    );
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

  private isSafe(move: Move, isTrap: boolean): boolean {
    const { world, me, routes, after, company } = this;
    const here = cellOf(world, me);
    if (
      move.kind === 'setOff' &&
      after.burnsAt(here) < Math.min(this.before.burnsAt(here), 2 * strideTicks(world))
    )
      return false;
    if (this.mayMisfire(move)) return false;
    // A shield is there to be spent: on a sure trap outright, and otherwise on a bolder way out.
    const isShielded = this.skill.isCunning && hasPower(world, me, Power.shield);
    if (isShielded && isTrap) return true;
    if (isShielded || move.kind === 'setOff') return routes.search(me, after, this.careful, 1);
    const isWatched = company.blockedAt[here] !== NEVER;
    if (this.skill.isWary && !isTrap && (company.isContagious(here) || this.isRivalNearFire(here)))
      return false;
    const mostExposure = isWatched && !isTrap ? MOST_EXPOSED_STRIDES * strideTicks(world) : NEVER;
    routes.search(me, after, this.guarded, ENOUGH_REFUGES);
    for (let index = 0; index < routes.refugeCount; index++) {
      const refuge = routes.refuges[index];
      if (
        routes.exposureTo(refuge) <= mostExposure &&
        !company.isCornered(refuge, routes.ticksTo(refuge), after)
      )
        return true;
    }
    return false;
  }

  /** The forecast knows where a sliding bomb stops, but not all that may set it off on the way. */
  private mayMisfire({ kind, direction }: Move): boolean {
    const { world } = this;
    const { Fuse, Bomb } = world.components;
    if (kind === 'setOff')
      return world.entities.inIdOrder(Fuse).some((bomb) => Bomb.speed[bomb] === world.rules.kickSpeed);
    if (kind !== 'kick') return false;
    let cell = cellOf(world, this.me);
    for (let ticks = 2 * strideTicks(world); !isSolid(world, cell); ticks += CELL / world.rules.kickSpeed) {
      cell = beside(cell, direction);
      if (this.before.burnsAt(cell) < ticks) return true;
    }
    return false;
  }

  /** A bomb dropped into a flame goes off at once, and takes every bomb near it along. */
  private isRivalNearFire(here: number): boolean {
    const { world, before } = this;
    const soon = FIRE_STRIDES * strideTicks(world);
    for (const rival of this.company.rivals) {
      const cell = cellOf(world, rival);
      if (
        this.company.blockedAt[cell] > 0 ||
        kingDistance(world, here, cell) > world.components.Fighter.range[rival]
      )
        continue;
      if (before.burnsAt(cell) < soon || DIRECTIONS.some((way) => before.burnsAt(beside(cell, way)) < soon))
        return true;
    }
    return false;
  }

  /** A team-mate is never put in a line of fire, nor cut off from shelter. */
  private sparesMates(): boolean {
    const { world, before, after } = this;
    for (const mate of this.company.mates) {
      const cell = cellOf(world, mate);
      if (after.burnsAt(cell) < before.burnsAt(cell) || !this.routes.search(mate, after, this.careful, 1))
        return false;
    }
    return true;
  }
}
