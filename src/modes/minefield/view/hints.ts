import { countChances } from '../../../minesweeper/counting/probability.ts';
import { findForcedMove, type Hint } from '../../../minesweeper/hint.ts';
import type { Job } from '../../../minesweeper/job.ts';
import { Phase } from '../sim/components.ts';
import { type MinefieldWorld, positionOf } from '../sim/world.ts';

/** Each slice of a job is a millisecond or two. */
const SLICES_A_FRAME = 4;

/** Runs a job a few slices in each frame, until it has the answer. */
class BackgroundJob<Answer> {
  answer: Answer | undefined;
  private readonly job: Job<Answer>;

  constructor(job: Job<Answer>) {
    this.job = job;
  }

  advance(): void {
    for (let slice = 0; slice < SLICES_A_FRAME && this.answer === undefined; slice++) {
      const step = this.job.next();
      if (step.done) this.answer = step.value;
    }
  }
}

type Odds = ReturnType<typeof countChances> extends Job<infer Answer> ? Answer : never;

/**
 * The current hint and probabilities. They come from the numbers alone, and are dropped or recomputed when those
 * change.
 */
export class Hints {
  hint: BackgroundJob<Hint> | undefined;
  /** Present for as long as the overlay is on. */
  odds: BackgroundJob<Odds> | undefined;
  private readonly world: MinefieldWorld;

  constructor(world: MinefieldWorld) {
    this.world = world;
  }

  /** After a loss, this asks whether any safe move existed. */
  askForHint(near: number): void {
    const { world } = this;
    const options = { near, flagged: world.cells.flag.slice(), safeOnly: world.state.phase === Phase.lost };
    this.hint = new BackgroundJob(findForcedMove(positionOf(world), world.rules.mines, options));
  }

  /** Returns whether there was one. */
  dismissHint(): boolean {
    const hadHint = this.hint !== undefined;
    this.hint = undefined;
    return hadHint;
  }

  /** The probabilities are hidden while a hint shows, since its one mark would be lost among theirs. */
  get shownOdds(): BackgroundJob<Odds> | undefined {
    return this.hint || this.world.state.phase === Phase.won ? undefined : this.odds;
  }

  toggleOdds(): void {
    this.odds = this.shownOdds ? undefined : (this.odds ?? this.countOdds());
    this.hint = undefined;
  }

  onNumbersChanged(): void {
    this.hint = undefined;
    this.odds &&= this.countOdds();
  }

  /** A hint that marks a mine goes away once the mine is flagged. */
  onFlagPlaced(cell: number): void {
    const hint = this.hint?.answer;
    if (hint?.kind === 'forced' && hint.isMine && hint.cell === cell) this.hint = undefined;
  }

  /** Call in every frame. */
  update(): void {
    this.hint?.advance();
    this.shownOdds?.advance();
  }

  private countOdds(): BackgroundJob<Odds> {
    return new BackgroundJob(countChances(positionOf(this.world), this.world.rules.mines));
  }
}
