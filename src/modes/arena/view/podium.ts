// Draws the end of a match. podium-layout.ts decides who stands where.

import { hashPlace } from '../../../core/hash.ts';
import { SOUTH } from '../../../grid/grid.ts';
import { defineAnimation, defineAnimations } from '../../../scene/animation-ref.ts';
import { PARTICLES } from '../../../scene/effects/common-effects.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../scene/panel.ts';
import { Depth, type LightStyle } from '../../../scene/scene.ts';
import { formatTime, GOLD_HEADING, LABEL, type TextStyle } from '../../../scene/text/text.ts';
import { TILE_PIXELS } from '../../../scene/tile-layer.ts';
import { NO_TEAM } from '../sim/components.ts';
import { standingTeams } from '../sim/outcome.ts';
import type { TeamResult } from '../sim/ranking.ts';
import { THEME_ANIMATIONS, VARIANTS } from './board.ts';
import { CHARACTERS, coloursOf, resultText, tagOf, teamName } from './characters.ts';
import type { Spot } from './podium-layout.ts';
import type { ArenaViewContext } from './view-context.ts';

const BLOCKS = defineAnimations('arena/podium', ['first', 'second', 'third']);
const CROWN = defineAnimation('arena/marks', 'crown');
const TORCH = defineAnimation('items/torch', 'standing');
const FIGURE: TextStyle = { font: 'small', colour: Colour.silver, outlined: true };
const SPOTLIGHT: LightStyle = { colour: 0xffc25c, radius: 130, strength: 1.4 };

/** By place, from the first. */
const STEPS = [
  { block: BLOCKS.first, height: 34 },
  { block: BLOCKS.second, height: 24 },
  { block: BLOCKS.third, height: 16 },
];
const BLOCK_FRAME = 48;
const TORCH_REACH = 186;
const FEET = 6;
const CONFETTI_MS = 140;

export function survivalText({ survivalTenths }: TeamResult): string {
  return `${formatTime(Math.floor(survivalTenths / 10))}.${survivalTenths % 10}`;
}

export function drawPodium(context: ArenaViewContext, spots: readonly Spot[], animatedMs: number): void {
  const { world, scene, timeMs } = context;
  const hasWinner = world.state.winner !== NO_TEAM;
  const middle = Math.round(scene.cameraX) + (scene.width >> 1);
  const floor = Math.round(scene.cameraY) + (scene.height >> 1) + 38;
  drawFloor(context, middle, floor);
  drawRectangle(scene.sprites, middle - scene.width, floor, 2 * scene.width, 2)
    .tint(0x4a5478)
    .glow(0.5);
  scene.light(SPOTLIGHT, middle, floor - 40);
  const torchX = Math.min(TORCH_REACH, (scene.width >> 1) - 20);
  for (const x of [-torchX, torchX])
    scene.sprites.add(TORCH, middle + x, floor - FEET, Depth.marks, timeMs + x).glow(1, 0.8);
  // The best are drawn last, so that their blocks are in front where a narrow view makes them overlap.
  for (let index = spots.length - 1; index >= 0; index--) {
    drawTeam(context, spots[index], middle, floor);
    drawCaption(context, spots[index], floor - Math.round(scene.cameraY));
  }

  const top = (scene.height >> 1) - 76;
  drawPanel(scene.overlay, PANELS['card-focus'], (scene.width >> 1) - 64, top, 128, 27);
  scene.text(resultText(context), GOLD_HEADING, scene.width >> 1, top + 9, 'centre');
  const drawCause = standingTeams(world) === 0 ? 'Nobody was left standing' : 'Time ran out';
  if (!hasWinner) scene.text(drawCause, LABEL, scene.width >> 1, top + 34, 'centre');
  if (hasWinner && timeMs % CONFETTI_MS < animatedMs) throwConfetti(context, middle, floor);
}

/** The last round's ground, fading into the dark towards the buttons. */
function drawFloor({ world, scene }: ArenaViewContext, middle: number, top: number): void {
  const reach = Math.ceil(scene.width / 2 / TILE_PIXELS);
  for (let row = 0; row * TILE_PIXELS < scene.height / 2; row++) {
    for (let column = -reach; column <= reach; column++)
      scene.sprites
        .add(
          THEME_ANIMATIONS[world.state.theme].floor,
          middle + column * TILE_PIXELS,
          top + (row + 0.5) * TILE_PIXELS,
        )
        .frame(hashPlace(row * 100 + column, 1) % VARIANTS)
        .tint(0x010101 * Math.max(70, 210 - 28 * row))
        .glow(0.5);
  }
}

function drawTeam({ scene, timeMs }: ArenaViewContext, spot: Spot, middle: number, floor: number): void {
  const { seats, place, pitch } = spot;
  const step = spot.isOnPodium ? STEPS[place - 1] : undefined;
  if (step) scene.sprites.add(step.block, middle + spot.x, floor - BLOCK_FRAME / 2, Depth.marks).glow(0.9);
  const y = floor + spot.drop - (step?.height ?? 0) - FEET;
  const isChampion = step === STEPS[0];
  for (const [index, seat] of seats.entries()) {
    const x = middle + spot.x + Math.round((index - (seats.length - 1) / 2) * pitch);
    const { cheer, idle, sulk } = CHARACTERS[seat];
    const animation = isChampion ? cheer : step ? idle[SOUTH] : sulk;
    scene.sprites.add(animation, x, y, Depth.standing, timeMs + seat * 130).glow(1);
    if (isChampion) scene.sprites.add(CROWN, x, y - 22, Depth.standing, timeMs).glow(1, 0.3);
  }
}

/** Who a team or a lone fighter is, and the figures that the ranking went by, in their order. */
function drawCaption({ world: { rules }, scene }: ArenaViewContext, spot: Spot, floor: number): void {
  const [seat] = spot.seats;
  const x = (scene.width >> 1) + spot.x;
  const top = floor + spot.drop + 6;
  const name = rules.teams > 0 ? teamName(spot.team) : tagOf(rules, seat);
  const figures = rules.isClassic
    ? [`${spot.knockouts} KO`, `${spot.lives} left`, survivalText(spot)]
    : [`${spot.wins} won`, `${spot.knockouts} KO`, survivalText(spot)];
  scene.text(name, coloursOf(rules, seat, scene.preferences).tagStyle, x, top, 'centre');
  for (const [line, figure] of figures.entries())
    scene.text(figure, FIGURE, x, top + 8 * (line + 1), 'centre');
}

function throwConfetti({ particles }: ArenaViewContext, middle: number, floor: number): void {
  const colours = [Colour.yellow, Colour.pink, Colour.ice, Colour.green];
  const colour = colours[Math.min(colours.length - 1, Math.floor(particles.roll() * colours.length))];
  particles.emit(
    PARTICLES.shard,
    middle + (particles.roll() - 0.5) * 260,
    floor - 40 - particles.roll() * 70,
    9,
    colour,
  );
}
