import type { GameEvent } from '../../../../engine/events.ts';
import { DIRECTIONS, kingDistance, NO_CELL, neighbour } from '../../../../grid/grid.ts';
import { COVERED, NO_CLUE, Verdict } from '../../../../minesweeper/position.ts';
import { deduceFromSingleNumbers } from '../../../../minesweeper/rules/deducer.ts';
import { Colour } from '../../../../scene/palette.ts';
import { Depth } from '../../../../scene/scene.ts';
import { pixelX, pixelY } from '../../../../scene/tile-layer.ts';
import type { ProfileFlags, Prompt } from '../../../../scene/view.ts';
import { burningBombs } from '../../../../systems/burn-fuses.ts';
import { cellOf } from '../../../../systems/position.ts';
import { Sight } from '../../../../systems/run-state.ts';
import type { DescentEvent } from '../../sim/events.ts';
import { facedCell, isHeldBack, numberUnderfoot } from '../../sim/mechanics/miner.ts';
import { powerOf } from '../../sim/mechanics/powers.ts';
import { IS_OPEN, MAY_HIDE_MINE } from '../../sim/tables/tiles.ts';
import type { DescentWorld } from '../../sim/world.ts';
import { GEAR } from '../animations.ts';
import { outlineDirt } from '../floor/numbers.ts';
import { WALL_RISE } from '../floor/terrain.ts';
import type { DescentViewContext } from '../view-context.ts';

const LESSONS = ['dig', 'gem', 'number', 'defuse', 'bomb', 'power'] as const;
type Lesson = (typeof LESSONS)[number];

const COMPLETED_BY: Partial<Record<DescentEvent, Lesson>> = {
  dug: 'dig',
  collected: 'gem',
  defused: 'defuse',
  detonated: 'bomb',
  powerUsed: 'power',
};
const PROMPT_REFRESH_TICKS = 10;
/** The lesson on numbers ends once the miner has stood on them for this long. */
const READING_TICKS = 210;
const MOVE = { intent: 'move', label: 'Move' } as const;

const PROMPTS = {
  dig: { text: 'Push into the brown dirt to dig it.', key: MOVE },
  gem: { text: 'Fetch a gem. Enough of them open the hatch.', key: MOVE },
  findNumber: { text: 'Mines guard the big gold gems. Dig towards one, and stop on a number.' },
  number: { text: 'Your number counts the mines in the marked dirt round you.' },
  findMine: { text: 'Look for a number that touches just as many dirt cells: all are mines.' },
  goToMine: { text: 'The numbers prove the mine that is shown. Stand beside it, and face it.', key: MOVE },
  defuse: {
    text: 'You face a mine. Defuse it, and keep it as a bomb.',
    key: { intent: 'special', label: 'Defuse' },
  },
  heldBack: { text: 'Beside a number, dig only what is safe: let go, then push again.' },
  bomb: {
    text: 'Bombs kill monsters, but are loud and crack gems. Drop one and run.',
    key: { intent: 'action', label: 'Bomb' },
  },
  flee: { text: 'Get off the marked cells! Keep clear of mines too: a blast sets them off.' },
} satisfies Record<string, Prompt>;

const flagOf = (lesson: Lesson): string => `descent/learnt/${lesson}`;

/** The nearest mine that the numbers seen so far prove, and that can be faced from open ground. */
function provenMine(world: DescentWorld, miner: number): number {
  const { tile, sight, number } = world.cells;
  const isKnownOpen = (cell: number): boolean => sight[cell] !== Sight.unknown && IS_OPEN[tile[cell]] === 1;
  const cells = Int8Array.from(tile, (kind, cell) => {
    if (sight[cell] === Sight.unknown || MAY_HIDE_MINE[kind]) return COVERED;
    return IS_OPEN[kind] ? number[cell] : NO_CLUE;
  });
  const verdicts = new Uint8Array(cells.length);
  deduceFromSingleNumbers({ width: world.width, height: world.height, cells }, verdicts);
  const here = cellOf(world, miner);
  const distanceTo = (cell: number): number =>
    cell === facedCell(world, miner) ? 0 : kingDistance(world, here, cell);
  let nearest = NO_CELL;
  for (let cell = 0; cell < cells.length; cell++) {
    if (verdicts[cell] !== Verdict.Mine || sight[cell] !== Sight.visible) continue;
    if (!DIRECTIONS.some((direction) => isKnownOpen(neighbour(world, cell, direction)))) continue;
    if (nearest === NO_CELL || distanceTo(cell) < distanceTo(nearest)) nearest = cell;
  }
  return nearest;
}

/** Guides the first run with one prompt at a time. A lesson that the player does early is skipped. */
export class Tutorial {
  prompt: Prompt | undefined;
  private readonly context: DescentViewContext;
  private readonly profile: ProfileFlags;
  private readonly powerPrompt: Prompt;
  private remaining: Lesson[];
  private mine = NO_CELL;
  private ticksOnNumbers = 0;

  constructor(context: DescentViewContext, profile: ProfileFlags) {
    const { title } = powerOf(context.world, context.miner);
    this.context = context;
    this.profile = profile;
    this.remaining = LESSONS.filter((lesson) => !profile.has(flagOf(lesson)));
    this.powerPrompt = {
      text: 'Your power gets you out of trouble, and then recharges. Try it.',
      key: { intent: 'power', label: title },
    };
    this.refreshPrompt();
  }

  skip(): void {
    for (const lesson of LESSONS) this.complete(lesson);
    this.refreshPrompt();
  }

  handleEvent({ kind }: GameEvent): void {
    const lesson = COMPLETED_BY[kind as DescentEvent];
    if (lesson) this.complete(lesson);
  }

  /** Call once a tick. */
  update(): void {
    const { world } = this.context;
    if (
      this.remaining[0] === 'number' &&
      numberUnderfoot(world, this.context.miner) > 0 &&
      ++this.ticksOnNumbers > READING_TICKS
    )
      this.complete('number');
    if (this.prompt && world.state.tick % PROMPT_REFRESH_TICKS === 0) this.refreshPrompt();
  }

  draw(): void {
    const { context, mine } = this;
    const { world, scene, timeMs } = context;
    if (mine === NO_CELL || !MAY_HIDE_MINE[world.cells.tile[mine]]) return;
    outlineDirt(context, mine, Colour.red, true);
    const pulse = 0.7 + 0.3 * Math.sin(timeMs * 0.008);
    scene.sprites
      .add(GEAR.mine, pixelX(world, mine), pixelY(world, mine) - WALL_RISE - 2, Depth.shadows)
      .glow(1)
      .tint(Colour.none, pulse);
  }

  private complete(lesson: Lesson): void {
    if (!this.remaining.includes(lesson)) return;
    this.remaining = this.remaining.filter((other) => other !== lesson);
    this.profile.set(flagOf(lesson), true);
  }

  private refreshPrompt(): void {
    const { world } = this.context;
    const [lesson] = this.remaining;
    this.mine = lesson === 'defuse' ? provenMine(world, this.context.miner) : NO_CELL;
    this.prompt = lesson && this.promptFor(lesson, world);
  }

  private promptFor(lesson: Lesson, world: DescentWorld): Prompt {
    const { Inventory } = world.components;
    const isOnNumber = numberUnderfoot(world, this.context.miner) > 0;
    if (burningBombs(world).length > 0) return PROMPTS.flee;
    if (this.mine === facedCell(world, this.context.miner) && isOnNumber) return PROMPTS.defuse;
    if (isHeldBack(world, this.context.miner) && lesson !== 'number') return PROMPTS.heldBack;
    if (lesson === 'number') return isOnNumber ? PROMPTS.number : PROMPTS.findNumber;
    if (lesson === 'defuse') return this.mine === NO_CELL ? PROMPTS.findMine : PROMPTS.goToMine;
    if (lesson === 'bomb' && Inventory.bombs[this.context.miner] === 0) return PROMPTS.findMine;
    return lesson === 'power' ? this.powerPrompt : PROMPTS[lesson];
  }
}
