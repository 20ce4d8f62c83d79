// A scene is all that one frame holds: tiles, sprites, lights, text and sounds, as plain data. A mode's view clears
// and fills it in every frame, and a driver then shows it, with WebGL or with characters. Nothing in this folder
// knows a platform, and nothing in it can change a game.

import type { Sound } from '../audio/sound.ts';
import { clamp } from '../core/numbers.ts';
import { Pool } from '../core/pool.ts';
import type { AnimationRef } from './animation-ref.ts';
import { DEFAULT_PREFERENCES } from './preferences.ts';
import { SpriteList } from './sprite-list.ts';
import { EstimatedMetrics, type TextMetrics } from './text/metrics.ts';
import { type Align, LABEL, type TextStyle } from './text/text.ts';
import type { TileLayer } from './tile-layer.ts';

/** A screen that has only characters. A view keeps its cells on their grid, and its HUD to whole lines. */
export interface TextScreen {
  /** Without this, a key comes as a tap, and a held key as a stream of taps. */
  readonly hearsReleases: boolean;
}

export interface LightStyle {
  readonly colour: number;
  /** In pixels. */
  readonly radius: number;
  readonly strength: number;
  /** A cone of haze, such as a helmet lamp throws, in place of a round light. */
  readonly isBeam?: boolean;
}

export interface Light {
  style: LightStyle;
  x: number;
  y: number;
  brightness: number;
  /** Where a beam points, in radians clockwise from east. */
  angle: number;
}

export interface Text {
  text: string;
  style: TextStyle;
  x: number;
  y: number;
  align: Align;
}

/** A few lines in a panel, which the driver sizes to fit them and keeps inside the view. */
export interface Note {
  /** May be empty. */
  readonly title: string;
  readonly titleStyle: TextStyle;
  readonly text: string;
  /** The middle of the panel's top edge or, if it `hangsAbove`, of its bottom edge. */
  readonly x: number;
  readonly y: number;
  readonly hangsAbove?: boolean;
  /** Shown beside the words, where there are pictures. About 20 pixels wide. */
  readonly picture?: AnimationRef;
  readonly widest: number;
}

/** A box of the view, and the world's pixel at its top left corner. */
export interface Pane {
  left: number;
  top: number;
  width: number;
  height: number;
  cameraX: number;
  cameraY: number;
}

export function isNearPane(pane: Pane, x: number, y: number, margin: number): boolean {
  const viewX = x - pane.cameraX;
  const viewY = y - pane.cameraY;
  return viewX > -margin && viewY > -margin && viewX < pane.width + margin && viewY < pane.height + margin;
}

function distanceFromMiddle({ cameraX, cameraY, width, height }: Pane, x: number, y: number): number {
  return Math.hypot(x - cameraX - width / 2, y - cameraY - height / 2);
}

export interface PlayedSound {
  sound: Sound | undefined;
  volume: number;
  /** From -1, left, to 1. */
  pan: number;
  rate: number;
}

/** World sprites that stand up use `standing + y`, so that the nearer hides the farther. */
export const Depth = {
  ground: 0,
  marks: 1,
  shadows: 2,
  standing: 1000,
  flames: 60_000,
  air: 61_000,
} as const;

const NO_LIGHT: LightStyle = { colour: 0, radius: 0, strength: 0 };
/** Sounds fade to nothing between these distances from the middle of the view, in pixels. */
const EARSHOT = { full: 110, none: 480 };

/** Everything that one frame holds, in the game's own pixels. A view fills it and a driver shows it. */
export class Scene implements Pane {
  /** A view that is not split is its own only pane. */
  readonly left = 0;
  readonly top = 0;
  /** The size of the view, which the driver sets. */
  width = 480;
  height = 270;
  /** The screen's pixels to one of the game's, which the driver sets too. */
  zoom = 1;
  /** The screen's pixels to a CSS pixel, which tells how large things are to a finger. */
  pixelRatio = 1;
  /** The screen's pixels to one of the world's, for a world that zooms apart from the HUD. No light falls on it. */
  worldZoom: number | undefined;
  /** Present if the driver shows only characters. */
  textScreen: TextScreen | undefined;
  /** How wide the driver draws text. */
  metrics: TextMetrics = new EstimatedMetrics();
  /** The world's pixel at the view's top left corner. */
  cameraX = 0;
  cameraY = 0;
  /** Empty unless the view is split. The world is then drawn in each of these, in place of the scene's own camera. */
  readonly panes: Pane[] = [];
  timeMs = 0;
  /** Where in the world a bomb last went off, and at what `timeMs`, for the post effects. */
  readonly lastBlast = { x: 0, y: 0, timeMs: -Infinity };
  preferences = DEFAULT_PREFERENCES;
  /** The hardest jolt since the last frame was shown, for a pad to rumble by. */
  shakePixels = 0;
  tiles: TileLayer | undefined;
  /** The light where no lamp reaches, as 0xRRGGBB. */
  ambient = 0xffffff;
  /** Fixed to the view, behind a world that has a `worldZoom`. */
  readonly backdrop = new SpriteList();
  /** Lit, and seen through the camera. */
  readonly sprites = new SpriteList();
  readonly lights = new Pool<Light>(() => ({ style: NO_LIGHT, x: 0, y: 0, brightness: 0, angle: 0 }));
  /** Unlit, and fixed to the view. */
  readonly overlay = new SpriteList();
  /** Fixed to the view, over the overlay. */
  readonly texts = new Pool<Text>(() => ({ text: '', style: LABEL, x: 0, y: 0, align: 'left' }));
  /** Fixed to the view, over the texts. */
  readonly notes: Note[] = [];
  readonly sounds = new Pool<PlayedSound>(() => ({ sound: undefined, volume: 0, pan: 0, rate: 1 }));

  /** Empties the picture. Sounds stay until they have been played. */
  clear(): void {
    // A new game's clock starts again.
    if (this.lastBlast.timeMs > this.timeMs) this.lastBlast.timeMs = -Infinity;
    this.tiles = undefined;
    this.worldZoom = undefined;
    this.panes.length = 0;
    this.backdrop.clear();
    this.sprites.clear();
    this.lights.clear();
    this.overlay.clear();
    this.texts.clear();
    this.notes.length = 0;
  }

  isNearView(x: number, y: number, margin: number): boolean {
    const { panes } = this;
    for (let index = 0; index < panes.length; index++)
      if (isNearPane(panes[index], x, y, margin)) return true;
    return panes.length === 0 && isNearPane(this, x, y, margin);
  }

  /** The pane that shows a place of the world or, of several or none, the one whose middle is nearest. */
  paneNear(x: number, y: number): Pane {
    let nearest: Pane = this;
    let least = Infinity;
    for (let index = 0; index < this.panes.length; index++) {
      const pane = this.panes[index];
      const distance = distanceFromMiddle(pane, x, y) + (isNearPane(pane, x, y, 0) ? 0 : this.width);
      if (distance >= least) continue;
      nearest = pane;
      least = distance;
    }
    return nearest;
  }

  /** The pane under a place of the view. */
  paneAt(x: number, y: number): Pane {
    return this.panes.findLast(({ left, top }) => x >= left && y >= top) ?? this;
  }

  light(style: LightStyle, x: number, y: number, brightness = 1, angle = 0): void {
    if (!this.isNearView(x, y, style.radius)) return;
    const light = this.lights.add();
    light.style = style;
    light.x = x;
    light.y = y;
    light.brightness = brightness;
    light.angle = angle;
  }

  /** `y` is the top of the letters. */
  text(text: string, style: TextStyle, x: number, y: number, align: Align = 'left'): void {
    const item = this.texts.add();
    item.text = text;
    item.style = style;
    item.x = x;
    item.y = y;
    item.align = align;
  }

  /** Drops the texts so far that are anchored in a box, for a panel that is to cover them. */
  hideTextsIn(left: number, top: number, width: number, height: number): void {
    for (let index = this.texts.count - 1; index >= 0; index--) {
      const { x, y } = this.texts.items[index];
      if (x >= left && y >= top && x < left + width && y < top + height) this.texts.remove(index);
    }
  }

  play(sound: Sound, rate = 1, volume = 1, pan = 0): void {
    const played = this.sounds.add();
    played.sound = sound;
    played.rate = rate;
    played.volume = volume;
    played.pan = pan;
  }

  /** Plays a sound from a place in the world: panned, and fainter the farther it is. */
  playAt(sound: Sound, x: number, y: number, rate = 1): void {
    const pane = this.paneNear(x, y);
    const dx = x - pane.cameraX + pane.left - this.width / 2;
    const volume = clamp(
      (EARSHOT.none - distanceFromMiddle(pane, x, y)) / (EARSHOT.none - EARSHOT.full),
      0,
      1,
    );
    if (volume > 0) this.play(sound, rate, volume, clamp(dx / this.width, -0.8, 0.8));
  }
}
