import { NO_CELL } from '../../../grid/grid.ts';
import { countChances } from '../../../minesweeper/counting/probability.ts';
import { type ForcedMove, findForcedMove, type Hint } from '../../../minesweeper/hint.ts';
import type { Job } from '../../../minesweeper/job.ts';
import { analyseLoss, type LossAnalysis } from '../../../minesweeper/loss.ts';
import { Phase } from '../sim/components.ts';
import { type MinefieldWorld, minesHit, positionOf } from '../sim/world.ts';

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
 * The current hint, probabilities and explanation of a loss. They come from the numbers alone, and are dropped or
 * recomputed when those change.
 */
export class Hints {
  hint: BackgroundJob<Hint> | undefined;
  /** Present for as long as the overlay is on. */
  odds: BackgroundJob<Odds> | undefined;
  /** Present after a loss, except while the player looks at the probabilities. */
  loss: BackgroundJob<LossAnalysis> | undefined;
  private readonly world: MinefieldWorld;

  constructor(world: MinefieldWorld) {
    this.world = world;
    // A replay may open on a game that is lost already.
    if (world.state.phase === Phase.lost) this.askAboutLoss();
  }

  askForHint(near: number): void {
    const { world } = this;
    const options = { near, flagged: world.cells.flag.slice() };
    this.hint = new BackgroundJob(findForcedMove(positionOf(world), world.rules.mines, options));
  }

  /** Returns whether there was one. */
  dismissHint(): boolean {
    const hadHint = this.hint !== undefined;
    this.hint = undefined;
    return hadHint;
  }

  askAboutLoss(): void {
    const { world } = this;
    this.loss = new BackgroundJob(analyseLoss(positionOf(world), world.rules.mines, minesHit(world)));
  }

  /** The move whose numbers are highlighted. After a loss, the proof of the mine comes before that of a safe cell. */
  get proof(): ForcedMove | undefined {
    const loss = this.loss?.answer;
    const shown = loss?.verdict.kind === 'forced' ? loss.verdict : (loss?.alternative ?? this.hint?.answer);
    return shown?.kind === 'forced' ? shown : undefined;
  }

  /** The cells that the caption speaks of, the most important last. */
  mentionedCells(): number[] {
    const { phase, startCell } = this.world.state;
    const loss = this.loss?.answer;
    const move = loss?.alternative ?? this.hint?.answer;
    return [
      phase === Phase.ready ? startCell : NO_CELL,
      move?.kind === 'forced' ? move.cell : move?.kind === 'none' && !loss ? move.safest : NO_CELL,
      ...(this.proof?.clues ?? []),
      loss?.mine ?? this.proof?.cell ?? NO_CELL,
    ].filter((cell) => cell !== NO_CELL);
  }

  /** The probabilities are hidden while a hint or a loss is explained, since those marks would be lost among theirs. */
  get shownOdds(): BackgroundJob<Odds> | undefined {
    return this.hint || this.loss || this.world.state.phase === Phase.won ? undefined : this.odds;
  }

  toggleOdds(): void {
    this.odds = this.shownOdds ? undefined : (this.odds ?? this.countOdds());
    this.hint = this.loss = undefined;
    if (!this.odds && this.world.state.phase === Phase.lost) this.askAboutLoss();
  }

  onNumbersChanged(): void {
    this.hint = this.loss = undefined;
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
    this.loss?.advance();
    this.shownOdds?.advance();
  }

  private countOdds(): BackgroundJob<Odds> {
    return new BackgroundJob(countChances(positionOf(this.world), this.world.rules.mines));
  }
}
