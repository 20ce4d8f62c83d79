import type { AnimationRef } from '../../scene/animation-ref.ts';
import type { Brush, Painter, Sliders, WorkshopSupport } from '../workshop.ts';
import { ALL_SYMBOLS, CLASSIC_SYMBOLS, MIRRORED_ACROSS, MIRRORED_DOWN } from './sim/generation/board.ts';
import { themeIndex } from './sim/generation/named-boards.ts';
import { startsFor } from './sim/generation/starts.ts';
import type { ArenaRules } from './sim/rules.ts';
import { TILES, type TileName } from './sim/tiles.ts';
import { GROUND, PICKUP_ANIMATIONS, THEME_ANIMATIONS } from './view/board.ts';
import { CHARACTERS } from './view/characters.ts';

// biome-ignore format: a table reads best in rows
function sliders({ isClassic }: ArenaRules): Sliders<ArenaRules> {
  const Bombs = { bombs: [1, 9], range: [2, 12], mostBombs: [1, 9], mostRange: [2, 12], fuseTicks: [30, 360], flameTicks: [12, 90] } as const;
  if (isClassic) return { Fighters: { lives: [1, 9], safeTicks: [1, 200] }, Bombs, Rounds: { roundTicks: [400, 12_000] } };
  return {
    Fighters: { speed: [32, 160], speedStep: [0, 24, 'what a pick-up adds'], safeTicks: [0, 300, 'after a shield breaks'], curseTicks: [60, 1800], beltSpeed: [8, 96] },
    Bombs: { ...Bombs, kickSpeed: [40, 320], throwCells: [1, 8] },
    Rim: { rideSpeed: [32, 240], lobCells: [1, 11, 'the furthest that a rider can aim'], lobSpeed: [30, 240], lobFuseTicks: [30, 480], lobRange: [2, 8], reloadTicks: [60, 900] },
    'Pick-ups in 100 crates': { pickupsPerHundred: [0, 40] },
    Rounds: { roundTicks: [600, 18_000], slabTicks: [6, 60, 'between the walls that fall in sudden death'], countdownTicks: [1, 180] },
  };
}

function painter({ isClassic, theme, seats }: ArenaRules): Painter {
  const { floor, pillar, crate } = THEME_ANIMATIONS[Math.max(0, themeIndex(theme))];
  const pictures: Partial<Record<TileName, AnimationRef>> = { floor, wall: pillar, crate, ...GROUND };
  const brushes = [...(isClassic ? CLASSIC_SYMBOLS : ALL_SYMBOLS)].map((symbol): Brush => {
    const [{ name, belt, pickup }] = TILES.kinds.filter((kind) => kind.symbol === symbol);
    return {
      symbol,
      name,
      direction: belt,
      picture: pickup ? PICKUP_ANIMATIONS.get(pickup) : (pictures[name] ?? GROUND.belt),
    };
  });
  return {
    brushes,
    mirrored: { across: MIRRORED_ACROSS, down: MIRRORED_DOWN },
    fixtures: startsFor(seats).map((cell, seat) => ({ cell, picture: CHARACTERS[seat].idle[2] })),
    options: ['theme', 'players'],
  };
}

export const WORKSHOP_SUPPORT: WorkshopSupport<ArenaRules> = {
  sliders,
  painter,
  rows: {
    meet: (_folder, board, { maps }) =>
      maps.boards.some(({ name }) => name === board)
        ? { note: 'A match on this board.', options: { board } }
        : undefined,
  },
  // Speeds are in 960ths of a cell a tick.
  unitSpeed: ({ ticksPerSecond }) => 960 / ticksPerSecond,
};
