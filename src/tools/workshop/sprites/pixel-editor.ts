import { clamp, wrap } from '../../../core/numbers.ts';
import { element } from '../../dom.ts';
import { type Command, runCommand } from '../widgets/commands.ts';
import { box, button, menu, releaseFocus, setPressed, toggle } from '../widgets/controls.ts';
import { icon } from '../widgets/icons.ts';
import { boxBetween, floodFill, isInside, lineBetween, type Point } from '../widgets/raster.ts';
import { followStrokes, type Stroke } from '../widgets/strokes.ts';
import { stepAt } from '../widgets/thumbnail.ts';
import { Toolbox } from '../widgets/toolbox.ts';
import { type Cel, copyOfCel, haveSamePixels } from './drawing.ts';
import { FrameView } from './frame-view.ts';
import { Palette } from './palette.ts';
import { contains, type FlipWay, flipped, type Picture, pixelAt } from './picture.ts';
import { Selection } from './selection.ts';

const TOOLS = {
  pencil: { key: 'b', help: 'Draw. The right button erases, and Alt picks a colour.' },
  eraser: { key: 'e', help: 'Make pixels clear.' },
  line: { key: 'l', help: 'Drag out a straight line.' },
  fill: { key: 'g', help: 'Fill an area of one colour.' },
  select: { key: 'm', help: 'Drag out a box. Then drag it, or use the arrows, Delete, Ctrl+C and Ctrl+V.' },
  picker: { key: 'i', help: 'Take a colour from the picture.' },
  swap: { key: 's', help: 'Choose a colour, then click a pixel: all of its colour changes.' },
};
const FLIPS = [
  { way: 'across', icon: 'flipAcross', key: 'Shift+H' },
  { way: 'down', icon: 'flipDown', key: 'Shift+V' },
] as const;
const NUDGES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const LARGEST_BRUSH = 8;

export interface EditedAnimation {
  /** As the timeline shows them. */
  readonly cels: readonly Cel[];
  readonly place: number;
  /** In play order. */
  readonly played: readonly Cel[];
}

export interface PixelEditorListener {
  /** The editor must be shown the current cels before this returns. */
  onEditStart(): void;
  /** Pixels have changed in place. A stroke `continues` after its first change. */
  onPaint(continues: boolean): void;
  onSwap(from: number, to: number): void;
}

/** The tools and colours that paint one frame, or every frame of an animation. */
export class PixelEditor {
  readonly root: HTMLElement;
  readonly options: HTMLElement;
  readonly playButton = toggle([icon('play'), 'Play'], false, (isOn) => this.play(isOn));
  readonly toolbox = new Toolbox(TOOLS);
  private readonly view = new FrameView();
  private readonly palette = new Palette();
  private readonly selection = new Selection();
  private readonly listener: PixelEditorListener;
  private readonly commands = this.createCommands();
  private readonly brushMenu = menu(
    'Brush size. Keys: [ and ]',
    Array.from({ length: LARGEST_BRUSH }, (_, index) => [`${index + 1}`, `${index + 1} px`]),
    '1',
    () => releaseFocus(this.brushMenu),
  );
  private edited: EditedAnimation = { cels: [], place: 0, played: [] };
  private showsOnion = false;
  private paintsAll = false;
  /** While it plays: when it began, and the frame that is showing. */
  private playback: { startMs?: number; cel?: Cel } | undefined;
  private clipboard: { picture: Picture; corner: Point } | undefined;
  private stroke = { hasChanged: false, isMoving: false, before: [] as Picture[] };

  constructor(listener: PixelEditorListener, undoButtons: readonly HTMLElement[]) {
    const { view } = this;
    const place = element('span', { className: 'place' });
    this.listener = listener;
    const flips = FLIPS.map(({ way, icon: picture, key }) =>
      Object.assign(
        button([icon(picture), `Flip ${way}`], () => this.flip(way), 'tool'),
        { title: `Flip the selection, or the whole frame. Key: ${key}` },
      ),
    );
    const { buttons } = this.toolbox;
    this.root = box(
      'paint-area',
      box('tools two-wide', ...buttons, element('i'), ...flips, ...undoButtons),
      view.root,
      this.palette.root,
    );
    const onion = toggle('Onion skin', false, (isOn) => {
      this.showsOnion = isOn;
      this.draw();
    });
    const all = toggle('All frames', false, (isOn) => {
      this.paintsAll = isOn;
      this.show(this.edited);
    });
    onion.title = 'Show the frame before in red, and the one after in blue';
    all.title = 'Paint on every frame of this animation at once';
    this.playButton.title = 'Play the animation here. Key: P';
    this.options = box('options', this.brushMenu, onion, all, view.zoom.buttons, place);
    followStrokes(view.surface, view.cursor, {
      size: () => view.canvas,
      hover: (point) => {
        place.textContent = point ? `${point.x},${point.y}` : '';
        this.showBrush();
      },
      drag: (stroke) => this.drag(stroke),
    });
  }

  show(edited: EditedAnimation): void {
    const [before, now] = [this.cel, edited.cels[edited.place]];
    this.edited = edited;
    this.root.inert = !now;
    if (before?.width !== now?.width || before?.height !== now?.height) this.selection.select(undefined);
    this.selection.follow(this.targets);
    this.palette.showColoursOf(edited.cels);
    this.draw();
  }

  animate(nowMs: number): void {
    const { playback } = this;
    if (!playback) return;
    const { played } = this.edited;
    playback.startMs ??= nowMs;
    const durations = played.map(({ durationMs }) => durationMs);
    const cel = played[stepAt(durations, nowMs - playback.startMs)];
    if (cel === playback.cel) return;
    playback.cel = cel;
    this.draw();
  }

  play(isOn: boolean): void {
    this.playback = isOn ? {} : undefined;
    setPressed(this.playButton, isOn);
    this.draw();
  }

  /** Returns whether it used the key. */
  handleKey(event: KeyboardEvent): boolean {
    const isUsed = runCommand(this.commands, event) || this.toolbox.handleKey(event);
    this.showBrush();
    return isUsed;
  }

  private get cel(): Cel | undefined {
    return this.edited.cels[this.edited.place];
  }

  /** The frames that the tools change, with the chosen one first. */
  private get targets(): Cel[] {
    return this.cel ? [...new Set([this.cel, ...(this.paintsAll ? this.edited.cels : [])])] : [];
  }

  /** How far the brush reaches, before and after the pixel under the pointer. */
  private get brushReach(): [before: number, after: number] {
    const hasBrush = ['pencil', 'eraser', 'line'].includes(this.toolbox.current);
    const size = hasBrush ? Number(this.brushMenu.value) : 1;
    return [(size - 1) >> 1, size >> 1];
  }

  private createCommands(): Command[] {
    const { selection } = this;
    const isEnabled = (): boolean => selection.box !== undefined;
    const resizeBrush = (step: number) => (): void => {
      this.brushMenu.value = `${clamp(Number(this.brushMenu.value) + step, 1, LARGEST_BRUSH)}`;
    };
    const copy = (): void => {
      const picture = selection.copy(this.targets, 0);
      if (picture && selection.box) this.clipboard = { picture, corner: selection.box };
    };
    const erase = (): void => this.edit((targets) => selection.erase(targets));
    const cut = (): void => {
      copy();
      erase();
    };
    return [
      ...FLIPS.map(({ way, key }) => ({ key, run: () => this.flip(way) })),
      ...Object.entries(NUDGES).map(([key, [x, y]]) => ({
        key,
        run: () => this.edit((targets) => selection.moveBy(targets, { x, y })),
        isEnabled,
      })),
      ...['Delete', 'Backspace'].map((key) => ({ key, run: erase, isEnabled })),
      { key: 'Ctrl+A', run: () => this.selectAll() },
      { key: 'Ctrl+C', run: copy, isEnabled },
      { key: 'Ctrl+X', run: cut, isEnabled },
      { key: 'Ctrl+V', run: () => this.paste() },
      { key: 'Escape', run: () => this.edit(() => selection.select(undefined)), isEnabled },
      { key: '[', run: resizeBrush(-1) },
      { key: ']', run: resizeBrush(1) },
      { key: 'P', run: () => this.play(!this.playback) },
    ];
  }

  private showBrush(): void {
    const [before, after] = this.brushReach;
    this.view.root.style.cssText = `--brush-before: ${before}; --brush-after: ${after}`;
  }

  private draw(): void {
    const { cel, playback, view } = this;
    const { cels, place } = this.edited;
    if (!cel) return;
    const beside = [-1, 1].map((step) => cels[wrap(place + step, cels.length)]);
    const neighbours = this.showsOnion && cels.length > 1 ? beside : [];
    if (playback) view.show({ picture: playback.cel ?? cel, isPlaying: true });
    else view.show({ picture: cel, neighbours, selected: this.selection.box });
  }

  /** Starts an edit that is undone as one, on the frames as they now are. */
  private begin(): void {
    this.listener.onEditStart();
    this.play(false);
    this.stroke = { hasChanged: false, isMoving: false, before: this.targets.map(copyOfCel) };
  }

  private apply(change: (targets: Cel[]) => void): void {
    const { targets, stroke } = this;
    const before = targets.map(copyOfCel);
    change(targets);
    if (targets.some((target, index) => !haveSamePixels(target, before[index]))) {
      this.listener.onPaint(stroke.hasChanged);
      stroke.hasChanged = true;
    }
    this.draw();
  }

  private edit(change: (targets: Cel[]) => void): void {
    this.begin();
    this.apply(change);
  }

  private flip(way: FlipWay): void {
    this.edit((targets) => {
      if (this.selection.box) this.selection.flip(targets, way);
      else for (const target of targets) target.pixels.set(flipped(target, way).pixels);
    });
  }

  private selectAll(): void {
    const { cel } = this;
    this.toolbox.select('select');
    this.edit(() => this.selection.select(cel && { x: 0, y: 0, width: cel.width, height: cel.height }));
  }

  /** Where it was copied from, or as near as this frame allows. */
  private paste(): void {
    const { clipboard, cel } = this;
    if (!clipboard || !cel) return;
    const { picture, corner } = clipboard;
    const x = clamp(corner.x, 0, Math.max(0, cel.width - picture.width));
    const y = clamp(corner.y, 0, Math.max(0, cel.height - picture.height));
    this.toolbox.select('select');
    this.edit((targets) => this.selection.paste(targets, picture, { x, y }));
  }

  private drag(stroke: Stroke): void {
    const { to, isFirst, picks } = stroke;
    if (isFirst) this.begin();
    const { cel, palette } = this;
    if (!cel) return;
    const tool = picks ? 'picker' : this.toolbox.current;
    const under = pixelAt(cel, to.x, to.y);
    if (tool === 'picker') {
      if (under) palette.select(under);
    } else if (tool === 'swap') {
      if (under && isFirst) this.listener.onSwap(under, palette.current);
    } else if (tool === 'select') this.apply((targets) => this.dragSelection(targets, stroke));
    else if (tool !== 'fill' || isFirst) this.apply((targets) => this.paint(targets, stroke));
  }

  /** A drag from inside the selection moves it. One from outside makes another, and a click there drops it. */
  private dragSelection(targets: Cel[], { start, from, to, isFirst }: Stroke): void {
    const { selection, stroke } = this;
    if (isFirst) stroke.isMoving = selection.box !== undefined && contains(selection.box, to.x, to.y);
    const [endX, endY] = [clamp(to.x, 0, targets[0].width - 1), clamp(to.y, 0, targets[0].height - 1)];
    const box = {
      x: Math.min(start.x, endX),
      y: Math.min(start.y, endY),
      width: Math.abs(endX - start.x) + 1,
      height: Math.abs(endY - start.y) + 1,
    };
    if (stroke.isMoving) selection.moveBy(targets, { x: to.x - from.x, y: to.y - from.y });
    else selection.select(isFirst ? undefined : box);
  }

  private paint(targets: Cel[], { start, from, to, erases }: Stroke): void {
    const tool = this.toolbox.current;
    const pixel = erases || tool === 'eraser' ? 0 : this.palette.current;
    const [before, after] = this.brushReach;
    const points = lineBetween(tool === 'line' ? start : from, to).flatMap(({ x, y }) =>
      boxBetween({ x: x - before, y: y - before }, { x: x + after, y: y + after }),
    );
    this.selection.select(undefined);
    for (const [index, target] of targets.entries()) {
      // A line is drawn anew at each move, over the frame as it was at the press.
      const atPress = this.stroke.before[index];
      if (tool === 'line' && atPress?.pixels.length === target.pixels.length)
        target.pixels.set(atPress.pixels);
      const line = points.filter((point) => isInside(target, point)).map(({ x, y }) => y * target.width + x);
      const area =
        tool === 'fill' ? line.flatMap((seed) => floodFill(target.pixels, target.width, seed)) : line;
      for (const place of area) target.pixels[place] = pixel;
    }
  }
}
