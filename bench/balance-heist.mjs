// Prints Heist's balance, from whole runs by its bots. It is run by `npm run bench:balance -- --mode heist`.
import { BOT_NAMES } from '../src/modes/heist/bot/bots.ts';
import { playRuns, sumOf, winsOf } from '../tests/support/heist-runs.ts';

const ratio = (runs, field, per, digits, scale = 1) =>
  runs.length > 0 ? ((scale * sumOf(runs, field)) / sumOf(runs, per)).toFixed(digits) : '-';
const aWin = (field) => (runs) => {
  const wins = winsOf(runs);
  return wins.length > 0 ? Math.round(sumOf(wins, field) / wins.length) : '-';
};
const COLUMNS = {
  wins: (runs) => `${winsOf(runs).length} of ${runs.length}`,
  timeouts: (runs) => runs.filter(({ outcome }) => outcome === 'timeout').length,
  'seen a floor': (runs) => ratio(winsOf(runs), 'timesSeen', 'floorsCleared', 2),
  '% ghosted': (runs) => ratio(winsOf(runs), 'floorsGhosted', 'floorsCleared', 0, 100),
  turns: aWin('turns'),
  'gadgets used': aWin('gadgetsUsed'),
};

/** The columns after the timeouts are of the wins alone. Of several difficulties, `no-gadgets` plays only normal. */
export function printHeistBalance(difficulties, seed, count) {
  const printRow = (cells) => console.log(`| ${cells.join(' | ')} |`);
  const headings = ['difficulty', 'bot', ...Object.keys(COLUMNS)];
  printRow(headings);
  printRow(headings.map(() => '---'));
  for (const difficulty of difficulties) {
    for (const bot of BOT_NAMES) {
      if (bot === 'no-gadgets' && difficulty !== 'normal' && difficulties.length > 1) continue;
      const runs = playRuns(difficulty, bot, seed, count);
      printRow([difficulty, bot, ...Object.values(COLUMNS).map((column) => column(runs))]);
    }
  }
}
