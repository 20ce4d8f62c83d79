import { kingDistance } from '../../../grid/grid.ts';
import { Verdict } from '../../../minesweeper/position.ts';
import { MAY_HIDE_MINE, twinOf } from '../sim/tables/tiles.ts';
import { type Controller, Move } from './controller.ts';
import type { KnownMap } from './known-map.ts';
import { READ_TICKS, type RoutePlanner } from './route-planner.ts';
import type { Skills } from './skills.ts';

/** How many cells of dirt a bot has dug or defused by deduction, and how many by guessing. */
export interface DigCounts {
  deductions: number;
  guesses: number;
}

/** Turns the next cell of a route into a move for the controller: to walk, dig or defuse, and when. */
export class RouteFollower {
  /** Whether to set a known mine off with the pick, although it could defuse it. */
  digsMines = false;
  private readonly knownMap: KnownMap;
  private readonly routes: RoutePlanner;
  private readonly controller: Controller;
  private readonly skills: Skills;
  private readonly digCounts: DigCounts;

  constructor(
    knownMap: KnownMap,
    routes: RoutePlanner,
    controller: Controller,
    skills: Skills,
    digCounts: DigCounts,
  ) {
    this.knownMap = knownMap;
    this.routes = routes;
    this.controller = controller;
    this.skills = skills;
    this.digCounts = digCounts;
  }

  /** The first step of a route that has just been found. */
  startRoute(here: number, goal: number): void {
    const { knownMap, routes } = this;
    const { tile } = knownMap.cells;
    const first = routes.stepFrom(here, goal);
    const isJump = knownMap.tiles.ring[tile[first]] && kingDistance(knownMap, here, first) > 1;
    const next = isJump ? twinOf(tile, first) : first;
    let notBefore = routes.leaves[first];
    let move: number = Move.walk;
    if (MAY_HIDE_MINE[tile[next]] && next !== here) {
      // It cannot tell how to dig until it has seen the number that it stands on.
      if (knownMap.clues[here] < 0) {
        this.controller.aim(here, here, Move.walk, 0);
        return;
      }
      const verdict = knownMap.verdicts[next];
      const isMine = verdict === Verdict.Unknown ? knownMap.oddsOfMine(next) > 50 : verdict === Verdict.Mine;
      if (knownMap.clues[here] > 0)
        move = isMine && this.skills.defuses && !this.digsMines ? Move.defuse : Move.confirmDig;
      if (!knownMap.isBesideBlank(next))
        notBefore = Math.max(notBefore, this.read(next, routes.arrives[here]));
    }
    this.controller.aim(here, next, move, notBefore);
  }

  /** A later step, if it is a plain walk. Returns false for anything else, which needs a new plan. */
  continueRoute(here: number, goal: number): boolean {
    const { routes } = this;
    if (here === goal) return false;
    const next = routes.stepFrom(here, goal);
    const tile = this.knownMap.cells.tile[next];
    if (
      !this.knownMap.tiles.safe[tile] ||
      this.knownMap.tiles.ring[tile] ||
      routes.leaves[next] > routes.arrives[here]
    )
      return false;
    this.controller.aim(here, next, Move.walk, 0);
    return true;
  }

  /** Returns when it may act on the cell. */
  private read(cell: number, now: number): number {
    const { readAt, verdicts } = this.knownMap;
    if (readAt[cell] === 0) {
      const isGuess = verdicts[cell] === Verdict.Unknown;
      readAt[cell] = isGuess ? now : now + READ_TICKS;
      this.digCounts[isGuess ? 'guesses' : 'deductions']++;
    }
    return this.routes.isHurried ? now : readAt[cell];
  }
}
