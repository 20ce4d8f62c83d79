// Reads a Minefield world for the traces. When the columns change, change the reading and keep the result.
import { Phase } from '../../../src/modes/minefield/sim/components.ts';
import { grid, namesOf } from '../trace/observation.ts';

const PHASES = namesOf(Phase);

export function observe({ cells, secretCells, state, width }) {
  return {
    shown: grid(cells.shown, width),
    flags: grid(cells.flag, width),
    mines: grid(secretCells.mine, width),
    board: {
      phase: PHASES[state.phase],
      flags: state.flags,
      safeLeft: state.safeLeft,
      moves: state.moves,
      clicks: state.clicks,
      isAssisted: state.isAssisted,
      startCell: state.startCell,
      isProved: state.isProved,
    },
  };
}

export const observeEvent = (_world, { detail }) => ({ who: 'other', detail });
