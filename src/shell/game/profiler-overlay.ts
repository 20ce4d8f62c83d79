import type { AnyWorld } from '../../ecs/world.ts';
import type { DistanceMap } from '../../grid/distance-map.ts';
import { directionOf, NO_CELL, type Size, xOf, yOf } from '../../grid/grid.ts';
import { defineAnimation } from '../../scene/animation-ref.ts';
import { Colour } from '../../scene/palette.ts';
import { drawRectangle } from '../../scene/panel.ts';
import { Depth, type Scene } from '../../scene/scene.ts';
import { LABEL, type TextStyle } from '../../scene/text/text.ts';
import { CHARACTER, drawPaper, writeLine } from '../../scene/text/text-screen.ts';
import { pixelX, pixelY } from '../../scene/tile-layer.ts';
import type { Driver } from '../driver.ts';
import { FRAMES_KEPT, Profiler } from './profiler.ts';
import type { Session } from './session.ts';
import type { GameState } from './state.ts';

const GLYPHS = defineAnimation('ui/font-small', 'glyphs');
/** The font's arrows follow its 64 characters, in the order of the directions. */
const FIRST_ARROW = 64;
/** The arrows change colour every few steps from the target, like the contours of a map. */
const CONTOURS = { steps: 4, colours: [Colour.yellow, Colour.green, Colour.ice, Colour.pink] };

const VALUE: TextStyle = { font: 'small', colour: Colour.white };
const HEADING: TextStyle = { font: 'small', colour: Colour.yellow };
const LEFT = 4;
const TOP = 26;
const PADDING = 4;
const LINE = 7;
const COLUMNS = { times: 104, gap: 8, counts: 64 };
const TEXT_COLUMN = 23;
const GRAPH = { height: 34, pixelsPerMs: 1, budgetMs: 1000 / 60 };

type Row = readonly [label: string, value: string, isHeading?: boolean];
const BLANK: Row = ['', ''];

/** Cuts both columns to the screen's height. What they lose makes a third, which covers little of the game. */
function fitColumns(first: readonly Row[], second: readonly Row[], mostRows: number): Row[][] {
  const rest = [...first.slice(mostRows), ...second.slice(mostRows)];
  const columns = [first.slice(0, mostRows), second.slice(0, mostRows)];
  return rest.length > 0 ? [...columns, [['Continued', '', true], ...rest]] : columns;
}

const spaced = (name: string): string => name.replace(/[A-Z]/g, ' $&').trim();

/** What F3 shows over the open game: the time of each system, and the monsters' flow field. */
export class ProfilerOverlay {
  /** Present while the overlay is on. */
  private timed: { readonly profiler: Profiler; readonly session: Session } | undefined;
  private showsField = false;
  private frameStartMs = 0;
  private readonly driver: Pick<Driver, 'now' | 'drawCalls'>;
  private readonly scene: Scene;

  constructor(driver: ProfilerOverlay['driver'], scene: Scene) {
    this.driver = driver;
    this.scene = scene;
  }

  /** A new game starts its figures afresh. */
  beginFrame(wanted: GameState['profiler'], open: Session | undefined): void {
    const session = wanted === 'off' ? undefined : open;
    this.showsField = wanted === 'flow';
    if (session !== this.timed?.session) {
      if (this.timed) this.timed.session.world.stopwatch = undefined;
      this.timed = session && { session, profiler: new Profiler(() => this.driver.now()) };
      if (session) session.world.stopwatch = this.timed?.profiler;
    }
    if (this.timed) this.frameStartMs = this.driver.now();
  }

  draw(): void {
    if (!this.timed) return;
    const { world, view } = this.timed.session;
    const field = view.flowField?.();
    if (field && this.showsField) drawFlowField(this.scene, world, field);
    const footer = field && !this.showsField ? 'F3: flow field' : 'F3: close';
    drawFigures(this.scene, this.timed.profiler, world, this.driver.drawCalls, footer);
  }

  endFrame(intervalMs: number): void {
    const { timed, driver } = this;
    timed?.profiler.noteFrame(intervalMs, driver.now() - this.frameStartMs, timed.session.world.state.tick);
  }
}

/** The frame graph, and under it the time of each system beside the counts. */
export function drawFigures(
  scene: Scene,
  profiler: Profiler,
  world: AnyWorld,
  drawCalls: number,
  footer: string,
): void {
  const { intervalMs, workMs, systems } = profiler.reading;
  const tickMicroseconds = systems.reduce((sum, { microseconds }) => sum + microseconds, 0);
  const figure = (microseconds: number): string => microseconds.toFixed(microseconds < 100 ? 1 : 0);
  const times: Row[] = [
    ['Tick, us', figure(tickMicroseconds), true],
    ...systems.map(({ name, microseconds }): Row => [spaced(name), figure(microseconds)]),
  ];
  const drawn: Row[] = [
    ['Draw calls', String(drawCalls), true],
    ['Sprites', String(scene.sprites.count)],
    ['Lights', String(scene.lights.count)],
  ];
  const counts: Row[] = [
    ['Entities', String(world.entities.count()), true],
    // A mode has more components than the screen has rows, so those that nothing has are left out.
    ...world.entities.census().flatMap(([name, count]): Row[] => (count > 0 ? [[name, String(count)]] : [])),
  ];

  const rate: Row = ['FPS', intervalMs > 0 ? (1000 / intervalMs).toFixed(0) : '-', true];

  if (scene.textScreen) {
    const totals: Row[] = [rate, ['CPU, ms', workMs.toFixed(2)], ...drawn, ...counts];
    // The HUD has the first line and the last, and the footer needs one.
    const mostRows = Math.floor(scene.height / CHARACTER.height) - 3;
    writeColumns(scene, fitColumns(times, totals, mostRows), footer);
    return;
  }
  const tableTop = TOP + 2 * PADDING + GRAPH.height;
  const mostRows = Math.floor((scene.height - tableTop - PADDING) / LINE) - 1;
  const [timeRows, countRows, restRows] = fitColumns(times, [...drawn, BLANK, ...counts], mostRows);
  const width = COLUMNS.times + COLUMNS.gap + COLUMNS.counts;
  const rowCount = Math.max(timeRows.length, countRows.length);
  const footerTop = tableTop + rowCount * LINE + 2;
  drawBackground(scene, LEFT, width, footerTop + LINE + 2 - TOP);
  const left = LEFT + PADDING;
  drawGraph(scene, profiler, left, TOP + PADDING);
  drawRows(
    scene,
    [rate, ['Ms', intervalMs.toFixed(1)], ['CPU', workMs.toFixed(2)]],
    left + FRAMES_KEPT + 6,
    TOP + PADDING,
    width - FRAMES_KEPT - 6,
  );
  drawRows(scene, timeRows, left, tableTop, COLUMNS.times);
  drawRows(scene, countRows, left + COLUMNS.times + COLUMNS.gap, tableTop, COLUMNS.counts);
  scene.text(footer, LABEL, left, footerTop);
  if (!restRows) return;
  const restLeft = left + width + PADDING;
  drawBackground(scene, restLeft, COLUMNS.times, restRows.length * LINE + 2 * PADDING);
  drawRows(scene, restRows, restLeft + PADDING, TOP + PADDING, COLUMNS.times);
}

function drawBackground(scene: Scene, left: number, innerWidth: number, height: number): void {
  // The HUD's words would show through, since text is drawn last.
  scene.hideTextsIn(left, TOP, innerWidth + 2 * PADDING, height);
  drawRectangle(scene.overlay, left, TOP, innerWidth + 2 * PADDING, height).tint(Colour.ink, 0.88);
}

function writeColumns(scene: Scene, columns: readonly (readonly Row[])[], footer: string): void {
  const height = Math.max(...columns.map((rows) => rows.length)) + 1;
  scene.hideTextsIn(
    0,
    CHARACTER.height,
    columns.length * TEXT_COLUMN * CHARACTER.width,
    height * CHARACTER.height,
  );
  drawPaper(scene, 0, 1, columns.length * TEXT_COLUMN, height);
  for (const [column, rows] of columns.entries())
    for (const [row, [label, value]] of rows.entries())
      writeLine(scene, 1 + column * TEXT_COLUMN, 1 + row, [
        [label.padEnd(TEXT_COLUMN - 2 - value.length), LABEL],
        [value, VALUE],
      ]);
  writeLine(scene, 1, height, [[footer, HEADING]]);
}

function drawRows(scene: Scene, rows: readonly Row[], x: number, y: number, width: number): void {
  for (const [index, [label, value, isHeading]] of rows.entries()) {
    scene.text(label, isHeading ? HEADING : LABEL, x, y + index * LINE);
    scene.text(value, isHeading ? HEADING : VALUE, x + width, y + index * LINE, 'right');
  }
}

/** A bar for each frame: how long it took to come, and in front, how much of that was our work. */
function drawGraph(
  { overlay }: Scene,
  { intervalsMs, workMs, frameCount }: Profiler,
  x: number,
  top: number,
): void {
  const bar = (column: number, ms: number, colour: number): void => {
    const height = Math.min(GRAPH.height, Math.ceil(ms * GRAPH.pixelsPerMs));
    if (height > 0) drawRectangle(overlay, x + column, top + GRAPH.height - height, 1, height).tint(colour);
  };
  drawRectangle(overlay, x, top, FRAMES_KEPT, GRAPH.height).tint(0x1a1630);
  for (let column = 0; column < FRAMES_KEPT; column++) {
    const frame = (frameCount + column) % FRAMES_KEPT;
    bar(column, intervalsMs[frame], intervalsMs[frame] > 1.5 * GRAPH.budgetMs ? Colour.red : 0x4a5478);
    bar(column, workMs[frame], Colour.green);
  }
  drawRectangle(
    overlay,
    x,
    top + GRAPH.height - Math.ceil(GRAPH.budgetMs * GRAPH.pixelsPerMs),
    FRAMES_KEPT,
    1,
  ).tint(Colour.yellow, 0.6);
}

/** An arrow on each cell that the field reaches, pointing the way that a chaser would go. */
function drawFlowField(scene: Scene, size: Size, field: DistanceMap): void {
  for (let index = 0; index < field.reachedCount; index++) {
    const cell = field.reached[index];
    const next = scene.isNearView(pixelX(size, cell), pixelY(size, cell), 0) ? field.nextFrom(cell) : NO_CELL;
    if (next === NO_CELL) continue;
    const direction = directionOf(xOf(size, next) - xOf(size, cell), yOf(size, next) - yOf(size, cell));
    const colour = CONTOURS.colours[Math.floor(field.steps[cell] / CONTOURS.steps) % CONTOURS.colours.length];
    scene.sprites
      .add(GLYPHS, pixelX(size, cell), pixelY(size, cell), Depth.shadows)
      .frame(FIRST_ARROW + direction)
      .tint(colour)
      .glow(1);
  }
}
