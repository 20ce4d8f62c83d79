import { clamp } from '../../../core/numbers.ts';
import { type Size, xOf, yOf } from '../../../grid/grid.ts';
import { isNarrow } from '../../../scene/preferences.ts';
import type { Scene } from '../../../scene/scene.ts';
import { boundsOf, groundAt, pixelX, pixelY } from './projection.ts';
import { FLAT, ISOMETRIC_SETS, type TileSet } from './tile-sets.ts';

/** A size at which the board can be shown crisply: a set of art, and the screen's pixels to one of its own. */
interface Rung {
  readonly set: TileSet;
  readonly scale: number;
}

/** In the view's pixels: the room that the HUD needs, and that the tools need under a flat board. */
const MARGIN = { side: 1, top: 24, bottom: 26, corner: 76 };
/** What can pass between the HUD's corners, as the tip of an isometric board does, needs only this much. */
const TIP_MARGIN = 5;
/** A board is never fitted larger than this many of the view's pixels to one of its own, nor zoomed past twice that. */
const MOST_ENLARGEMENT = 2;
/** A step of the zoom smaller than this would not be felt. */
const LEAST_STEP = 1.08;
/** A board that cannot fit starts with cells at least this wide, in the view's pixels. */
const COMFORTABLE_CELL = { isometric: 24, flat: 14 };
/** How near to the edge of the view the keyboard's cursor may come, and how far past it a board may be dragged. */
const EDGE = 44;

const cellWidth = ({ set, scale }: Rung): number => 2 * set.halfWidth * scale;

function ladder(isFlat: boolean, zoom: number, mostFitted: number): Rung[] {
  const scales = Array.from({ length: 2 * mostFitted }, (_, index) => index + 1);
  const all = (isFlat ? [FLAT] : ISOMETRIC_SETS).flatMap((set) => scales.map((scale) => ({ set, scale })));
  // Coarse art is for making a board small, so its pixels never outgrow the HUD's.
  const apt = all.filter(({ set, scale }) => isFlat || set === ISOMETRIC_SETS[0] || scale <= zoom);
  const rungs: Rung[] = [];
  for (const rung of apt.sort((a, b) => cellWidth(a) - cellWidth(b))) {
    if (rungs.length === 0 || cellWidth(rung) >= LEAST_STEP * cellWidth(rungs[rungs.length - 1]))
      rungs.push(rung);
  }
  return rungs;
}

/** Which part of the board is in view, and how large. */
export class Lens {
  /** Counts the pans, zooms and changes of view. */
  moves = 0;
  private readonly board: Size;
  private readonly scene: Scene;
  private rungs: readonly Rung[] = [];
  private rung = 0;
  private isFlatView: boolean;
  /** Until the player zooms, the board follows the size of the window. */
  private isFitted = true;
  private fittedTo = { width: 0, height: 0, zoom: 0 };
  /** The board's pixel at the view's top left corner. */
  private left = 0;
  private top = 0;

  constructor(board: Size, scene: Scene, isFlat: boolean) {
    this.board = board;
    this.scene = scene;
    this.isFlatView = isFlat || scene.textScreen !== undefined;
    this.followWindow();
  }

  get set(): TileSet {
    return this.rungs[this.rung].set;
  }

  /** The board's pixels to one of the view's. */
  private get density(): number {
    return this.scene.zoom / this.rungs[this.rung].scale;
  }

  get showsWholeBoard(): boolean {
    return this.fits(this.rungs[this.rung]);
  }

  /** Whether the first row of a flat board lies beside the HUD, where a caption would hide it. */
  get fillsTop(): boolean {
    const top = (boundsOf(this.set, this.board).top - this.top) / this.density;
    return this.isFlatView && this.showsWholeBoard && top < MARGIN.top;
  }

  /** Whether the board, or the cliff under it, is in front of any of a box of the view. */
  covers(left: number, top: number, right: number, bottom: number): boolean {
    const { set, board } = this;
    const [west, east] = [this.boardX(left), this.boardX(right)];
    const [north, south] = [this.boardY(top) - set.halfWidth, this.boardY(bottom) + set.rise];
    // The corners of the box that reach farthest along each axis of the board.
    const leastX = groundAt(set, west, north).x;
    const mostX = groundAt(set, east, south).x;
    const leastY = groundAt(set, east, north).y;
    const mostY = groundAt(set, west, south).y;
    return mostX > -0.5 && mostY > -0.5 && leastX < board.width - 0.5 && leastY < board.height - 0.5;
  }

  boardX(viewX: number): number {
    return this.left + viewX * this.density;
  }

  boardY(viewY: number): number {
    return this.top + viewY * this.density;
  }

  viewX(cell: number): number {
    return (pixelX(this.set, xOf(this.board, cell), yOf(this.board, cell)) - this.left) / this.density;
  }

  viewY(cell: number): number {
    return (pixelY(this.set, xOf(this.board, cell), yOf(this.board, cell)) - this.top) / this.density;
  }

  /** Call in every frame. */
  aim(): void {
    this.followWindow();
    this.scene.worldZoom = this.rungs[this.rung].scale;
    this.scene.cameraX = this.left;
    this.scene.cameraY = this.top;
  }

  pan(viewDx: number, viewDy: number): void {
    this.moveTo(this.left - viewDx * this.density, this.top - viewDy * this.density);
  }

  /** Keeps what lies under a point of the view where it is. */
  zoom(steps: number, viewX: number, viewY: number): void {
    this.isFitted = false;
    this.keeping(viewX, viewY, () => (this.rung = clamp(this.rung + steps, 0, this.rungs.length - 1)));
  }

  switchView(): void {
    this.isFlatView = !this.isFlatView;
    this.isFitted = true;
    this.keeping(this.scene.width / 2, this.scene.height / 2, () => this.chooseRung());
  }

  /** Pans just far enough to show a cell. */
  bringIntoView(cell: number): void {
    const { width, height } = this.scene;
    const [x, y] = [this.viewX(cell), this.viewY(cell)];
    // A board that fits may still have been dragged out of view.
    if (this.showsWholeBoard && x > 0 && x < width && y > 0 && y < height) return;
    const [dx, dy] = [clamp(x, EDGE, width - EDGE) - x, clamp(y, EDGE, height - EDGE) - y];
    if (dx !== 0 || dy !== 0) this.pan(dx, dy);
  }

  private followWindow(): void {
    const { width, height, zoom } = this.scene;
    const { fittedTo, board } = this;
    if (fittedTo.width === width && fittedTo.height === height && fittedTo.zoom === zoom) return;
    const { x, y } =
      fittedTo.zoom === 0 ? { x: (board.width - 1) / 2, y: (board.height - 1) / 2 } : this.formerMiddle();
    this.fittedTo = { width, height, zoom };
    this.isFitted ||= fittedTo.zoom !== zoom;
    if (this.isFitted) this.chooseRung();
    this.centreOn(x, y, width / 2, height / 2);
  }

  /** The place that was in the middle of the window before its size changed. */
  private formerMiddle(): { x: number; y: number } {
    const { width, height, zoom } = this.fittedTo;
    const density = zoom / this.rungs[this.rung].scale;
    return groundAt(this.set, this.left + (width * density) / 2, this.top + (height * density) / 2);
  }

  private get bottomMargin(): number {
    return this.isFlatView ? MARGIN.bottom : TIP_MARGIN;
  }

  private fits({ set, scale }: Rung): boolean {
    const { left, top, right, bottom } = boundsOf(set, this.board);
    const { width, height, zoom } = this.scene;
    const spareWidth = width - ((right - left) * scale) / zoom;
    const passesHud = !set.isFlat || spareWidth >= 2 * MARGIN.corner;
    const spareHeight = height - ((bottom - top) * scale) / zoom;
    return (
      spareWidth >= 2 * MARGIN.side &&
      spareHeight >= (passesHud ? TIP_MARGIN : MARGIN.top) + this.bottomMargin
    );
  }

  private chooseRung(): void {
    const { zoom } = this.scene;
    const mostFitted = MOST_ENLARGEMENT * zoom;
    this.rungs = this.scene.textScreen
      ? [{ set: FLAT, scale: 1 }]
      : ladder(this.isFlatView, zoom, mostFitted);
    const largest = this.rungs.findLastIndex((rung) => rung.scale <= mostFitted && this.fits(rung));
    const comfortable = COMFORTABLE_CELL[this.isFlatView ? 'flat' : 'isometric'] * zoom;
    // To see the whole board is worth cells of half that size, but on a phone hardly any smaller ones.
    const leastShare = isNarrow(this.scene) ? 0.9 : 0.5;
    const isLegible = largest >= 0 && cellWidth(this.rungs[largest]) >= comfortable * leastShare;
    this.rung = isLegible ? largest : this.rungs.findIndex((rung) => cellWidth(rung) >= comfortable);
  }

  private keeping(viewX: number, viewY: number, change: () => void): void {
    const { x, y } = groundAt(this.set, this.boardX(viewX), this.boardY(viewY));
    change();
    this.centreOn(x, y, viewX, viewY);
  }

  private centreOn(x: number, y: number, viewX: number, viewY: number): void {
    const { set, density, scene } = this;
    const { left, top, right, bottom } = boundsOf(set, this.board);
    if (!this.showsWholeBoard)
      this.moveTo(pixelX(set, x, y) - viewX * density, pixelY(set, x, y) - viewY * density);
    else {
      // A little above the middle, since the cliffs hang below.
      const spare = scene.height - (bottom - top) / density;
      const above = Math.max(
        Math.min(spare * 0.45, spare - this.bottomMargin),
        Math.min(MARGIN.top, spare - this.bottomMargin),
      );
      this.moveTo((left + right - scene.width * density) / 2, top - above * density);
    }
  }

  /** Some of the board always stays in view. It stops on the screen's own pixels, or its characters. */
  private moveTo(left: number, top: number): void {
    const { set, density, scene, board } = this;
    const [halfWidth, halfHeight] = [(scene.width * density) / 2, (scene.height * density) / 2];
    const middle = groundAt(set, left + halfWidth, top + halfHeight);
    const slack = this.showsWholeBoard ? Math.max(1, EDGE / (2 * set.halfHeight)) : 0.5;
    const x = clamp(middle.x, -slack, board.width - 1 + slack);
    const y = clamp(middle.y, -slack, board.height - 1 + slack);
    const { scale } = this.rungs[this.rung];
    this.moves++;
    const snap = (pixel: number): number =>
      scene.textScreen
        ? (2 * Math.round(pixel / (2 * set.halfWidth) + 0.5) - 1) * set.halfWidth
        : Math.round(pixel * scale) / scale;
    this.left = snap(pixelX(set, x, y) - halfWidth);
    this.top = snap(pixelY(set, x, y) - halfHeight);
  }
}
