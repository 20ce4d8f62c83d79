import { seatResults } from '../../app/headless/bot-apis.ts';
import type { Game } from '../../engine/game.ts';

/** What `sim` and `replay` print. */
export function resultLine(game: Game, names: readonly string[]): string {
  const seats = seatResults(game).map(({ place, score }, seat) => ({ name: names[seat], place, score }));
  return JSON.stringify({ ...game.result(), seats });
}
