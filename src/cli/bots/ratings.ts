// Bradley-Terry ratings on the Elo scale, fitted to all the games at once, so their order does not matter.

/** Two bots that were ranked in one game. `share` is 1 if the first did better, 0 if worse, and a half for a tie. */
export interface Comparison {
  readonly first: number;
  readonly second: number;
  readonly share: number;
  readonly weight: number;
}

export interface Rating {
  readonly rating: number;
  /** Half the width of its 95% interval, against the mean of all the bots. */
  readonly uncertainty: number;
}

const MEAN = 1500;
const ELO_A_LOGIT = 400 / Math.LN10;
/** A prior of 400 points each way, which keeps a bot that has won every game at a finite rating. */
const PRIOR_VARIANCE = Math.LN10 ** 2;
const MOST_STEPS = 100;
const CLOSE_ENOUGH = 1e-9;
const Z_95 = 1.96;

/** Gauss-Jordan, in place. The matrix is positive definite, so it needs no pivoting. */
function invert(matrix: number[][]): number[][] {
  for (const [column, pivotRow] of matrix.entries()) {
    const pivot = pivotRow[column];
    pivotRow[column] = 1;
    for (const index of pivotRow.keys()) pivotRow[index] /= pivot;
    for (const row of matrix) {
      if (row === pivotRow) continue;
      const factor = row[column];
      row[column] = 0;
      for (const index of row.keys()) row[index] -= factor * pivotRow[index];
    }
  }
  return matrix;
}

/** Newton's method. The curvature at the best fit gives the uncertainty. */
export function rate(bots: number, comparisons: readonly Comparison[]): Rating[] {
  const strengths: number[] = Array(bots).fill(0);
  for (let step = 1; ; step++) {
    const slope = strengths.map((strength) => -strength / PRIOR_VARIANCE);
    const curvature = strengths.map((_, row) =>
      strengths.map((_, column) => (row === column ? 1 / PRIOR_VARIANCE : 0)),
    );
    for (const { first, second, share, weight } of comparisons) {
      const expected = 1 / (1 + Math.exp(strengths[second] - strengths[first]));
      const information = weight * expected * (1 - expected);
      slope[first] += weight * (share - expected);
      slope[second] -= weight * (share - expected);
      curvature[first][first] += information;
      curvature[second][second] += information;
      curvature[first][second] -= information;
      curvature[second][first] -= information;
    }
    const covariance = invert(curvature);
    const moves = covariance.map((row) => row.reduce((sum, value, column) => sum + value * slope[column], 0));
    for (const [bot, move] of moves.entries()) strengths[bot] += move;
    if (step < MOST_STEPS && moves.some((move) => Math.abs(move) > CLOSE_ENOUGH)) continue;
    return strengths.map((strength, bot) => ({
      rating: Math.round(MEAN + strength * ELO_A_LOGIT),
      // The games say nothing of the mean, so that share of the prior is taken out.
      uncertainty: Math.round(
        Z_95 * ELO_A_LOGIT * Math.sqrt(Math.max(0, covariance[bot][bot] - PRIOR_VARIANCE / bots)),
      ),
    }));
  }
}
