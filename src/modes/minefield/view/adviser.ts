import { countChances } from '../../../minesweeper/counting/probability.ts';
import { findForcedMove, type Hint } from '../../../minesweeper/hint.ts';
import type { Job } from '../../../minesweeper/job.ts';
import { type MinefieldWorld, Phase, positionOf } from '../sim/world.ts';

/** Each slice of a job is a millisecond or two. */
const SLICES_A_FRAME = 4;

/** An answer that is worked out over as many frames as it needs. */
class Pending<Answer> {
  answer: Answer | undefined;
  private readonly job: Job<Answer>;

  constructor(job: Job<Answer>) {
    this.job = job;
  }

  work(): void {
    for (let slice = 0; slice < SLICES_A_FRAME && this.answer === undefined; slice++) {
      const step = this.job.next();
      if (step.done) this.answer = step.value;
    }
  }
}

type Odds = ReturnType<typeof countChances> extends Job<infer Answer> ? Answer : never;

/** Hints and probabilities. They come from the numbers alone, and go as soon as the numbers change. */
export class Adviser {
  hint: Pending<Hint> | undefined;
  /** Present for as long as the overlay is on. */
  odds: Pending<Odds> | undefined;
  private readonly world: MinefieldWorld;

  constructor(world: MinefieldWorld) {
    this.world = world;
  }

  /** After a loss, this asks whether any safe move existed. */
  askForHint(near: number): void {
    const { world } = this;
    const options = { near, flagged: world.cells.flag.slice(), safeOnly: world.state.phase === Phase.lost };
    this.hint = new Pending(findForcedMove(positionOf(world), world.rules.mines, options));
  }

  /** The overlay makes way for a hint, whose one mark would be lost among its own. */
  get shownOdds(): Pending<Odds> | undefined {
    return this.hint || this.world.state.phase === Phase.won ? undefined : this.odds;
  }

  toggleOdds(): void {
    this.odds = this.shownOdds ? undefined : (this.odds ?? this.countOdds());
    this.hint = undefined;
  }

  noteNewNumbers(): void {
    this.hint = undefined;
    this.odds &&= this.countOdds();
  }

  /** A hinted mine is dealt with once it has a flag. */
  noteFlag(cell: number): void {
    const hint = this.hint?.answer;
    if (hint?.kind === 'forced' && hint.isMine && hint.cell === cell) this.hint = undefined;
  }

  /** Call in every frame. */
  work(): void {
    this.hint?.work();
    this.shownOdds?.work();
  }

  private countOdds(): Pending<Odds> {
    return new Pending(countChances(positionOf(this.world), this.world.rules.mines));
  }
}
