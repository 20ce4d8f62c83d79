import { hashPlace } from '../../../core/hash.ts';
import { SOUTH } from '../../../grid/grid.ts';
import { defineAnimation, defineAnimations } from '../../../scene/animation-ref.ts';
import { PARTICLES } from '../../../scene/effects/common-effects.ts';
import { Colour } from '../../../scene/palette.ts';
import { drawPanel, drawRectangle, PANELS } from '../../../scene/panel.ts';
import { Depth, type LightStyle } from '../../../scene/scene.ts';
import { GOLD_HEADING, LABEL, type TextStyle } from '../../../scene/text/text.ts';
import { TILE_PIXELS } from '../../../scene/tile-layer.ts';
import { lastTeamStanding } from '../sim/fighters.ts';
import { type ArenaWorld, fighterOf, NO_TEAM, teamOf } from '../sim/world.ts';
import { THEME_ANIMATIONS, VARIANTS } from './board.ts';
import { CAST, liveryOf, tagOf, teamName, verdictOf } from './cast.ts';
import type { ArenaViewContext } from './view-context.ts';

const BLOCKS = defineAnimations('arena/podium', ['first', 'second', 'third']);
const CROWN = defineAnimation('arena/marks', 'crown');
const TORCH = defineAnimation('items/torch', 'standing');
const FIGURE: TextStyle = { font: 'small', colour: Colour.silver, outlined: true };
const SPOTLIGHT: LightStyle = { colour: 0xffc25c, radius: 130, strength: 1.4 };

/** By rank: across from the middle, and up from the floor. */
const STEPS = [
  { look: BLOCKS.first, x: 0, height: 34 },
  { look: BLOCKS.second, x: -40, height: 24 },
  { look: BLOCKS.third, x: 40, height: 16 },
];
const BLOCK_FRAME = 48;
const PODIUM_HALF_WIDTH = 62;
const SPOT_WIDTH = 34;
const SHOULDER_WIDTH = 18;
const FRONT_ROW = { width: 224, drop: 58 };
const TORCH_REACH = 186;
const FEET = 6;
const CONFETTI_MS = 140;

interface Caption {
  readonly x: number;
  readonly drop: number;
  readonly lines: readonly string[];
}

export interface Place {
  readonly seat: number;
  readonly rank: number;
  readonly x: number;
  readonly height: number;
  /** Each team's first member carries it. */
  readonly caption: Caption | undefined;
}

/** The teams, best first: the winner, then by wins, lives and knock-outs. */
function ranking({ rules, state, components }: ArenaWorld): number[][] {
  const seats = Array.from({ length: rules.seats }, (_, seat) => seat);
  const teams = [...new Set(seats.map((seat) => teamOf(rules, seat)))].map((team) =>
    seats.filter((seat) => teamOf(rules, seat) === team),
  );
  const total = (column: ArrayLike<number>, team: number[]): number =>
    team.reduce((sum, seat) => sum + column[fighterOf(seat)], 0);
  const lead = (column: ArrayLike<number>, a: number[], b: number[]): number =>
    total(column, b) - total(column, a);
  const winsOf = ([seat]: number[]): number =>
    components.Standing.wins[fighterOf(seat)] + Number(teamOf(rules, seat) === state.winner);
  return teams.sort(
    (a, b) =>
      winsOf(b) - winsOf(a) ||
      lead(components.Fighter.lives, a, b) ||
      lead(components.Standing.knockouts, a, b),
  );
}

/** Who a team or a lone fighter is, and the figures that the ranking went by. */
function captionLines({ rules, components }: ArenaWorld, team: readonly number[]): string[] {
  const [first] = team;
  const tally = rules.isClassic
    ? components.Fighter.lives[fighterOf(first)]
    : components.Standing.wins[fighterOf(first)];
  const knockouts = team.reduce((sum, seat) => sum + components.Standing.knockouts[fighterOf(seat)], 0);
  const name = rules.teams > 0 ? teamName(teamOf(rules, first)) : tagOf(rules, first);
  return [name, `${tally} ${rules.isClassic ? 'left' : 'won'}`, `${knockouts} KO`];
}

/** Where each seat stands. After a draw, nobody is on the podium. In a narrow view, the rest stand in front of it. */
export function placesOf(world: ArenaWorld, isNarrow: boolean): Place[] {
  const raised = world.state.winner === NO_TEAM ? 0 : STEPS.length;
  const teams = ranking(world);
  return teams.flatMap((team, rank) => {
    const step = rank < raised ? STEPS[rank] : undefined;
    const spot = rank - raised;
    const spotWidth = Math.max(SPOT_WIDTH, team.length * SHOULDER_WIDTH + 8);
    const aside = (raised > 0 ? PODIUM_HALF_WIDTH : 0) + ((spot >> 1) + 0.5) * spotWidth;
    const inFront =
      (spot - (teams.length - raised - 1) / 2) *
      Math.min(spotWidth, FRONT_ROW.width / (teams.length - raised));
    const middle = step?.x ?? Math.round(isNarrow ? inFront : spot % 2 ? -aside : aside);
    const drop = isNarrow && !step && raised > 0 ? FRONT_ROW.drop : 0;
    const pitch = step ? Math.min(SHOULDER_WIDTH, 36 / (team.length - 1 || 1)) : SHOULDER_WIDTH;
    return team.map((seat, index) => ({
      seat,
      rank: step ? rank : STEPS.length,
      x: middle + Math.round((index - (team.length - 1) / 2) * pitch),
      height: step?.height ?? -drop,
      caption: index === 0 ? { x: middle, drop, lines: captionLines(world, team) } : undefined,
    }));
  });
}

export function drawPodium(context: ArenaViewContext, places: readonly Place[], animatedMs: number): void {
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
  for (const [step, { look, x }] of STEPS.entries())
    if (places.some(({ rank }) => rank === step))
      scene.sprites.add(look, middle + x, floor - BLOCK_FRAME / 2, Depth.marks).glow(0.9);

  for (const { seat, rank, x, height, caption } of places) {
    const y = floor - height - FEET;
    const look =
      rank === 0 ? CAST[seat].cheer : rank < STEPS.length ? CAST[seat].idle[SOUTH] : CAST[seat].sulk;
    scene.sprites.add(look, middle + x, y, Depth.standing, timeMs + seat * 130).glow(1);
    if (rank === 0) scene.sprites.add(CROWN, middle + x, y - 22, Depth.standing, timeMs).glow(1, 0.3);
    if (caption) drawCaption(context, seat, caption, floor - Math.round(scene.cameraY));
  }

  const top = (scene.height >> 1) - 76;
  drawPanel(scene.overlay, PANELS['card-focus'], (scene.width >> 1) - 64, top, 128, 27);
  scene.text(verdictOf(context), GOLD_HEADING, scene.width >> 1, top + 9, 'centre');
  const drawCause = lastTeamStanding(world) === NO_TEAM ? 'Nobody was left standing' : 'Time ran out';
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

function drawCaption(
  { world, scene }: ArenaViewContext,
  seat: number,
  { x, drop, lines }: Caption,
  floor: number,
): void {
  for (let line = 0; line < lines.length; line++) {
    const style = line === 0 ? liveryOf(world.rules, seat, scene.preferences).tagStyle : FIGURE;
    scene.text(lines[line], style, (scene.width >> 1) + x, floor + drop + 6 + line * 8, 'centre');
  }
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
