// What the package promises about a frame. The game's own drivers read more of these objects, which may change.

/** An animation of a sheet under `sprites/`. */
interface AnimationRef {
  readonly sheet: string;
  readonly animation: string;
  /** Empty for what a screen of characters leaves out. */
  readonly glyph: string;
}

export interface Sprite {
  readonly look: AnimationRef;
  /** Its middle, or its corner if it fills a box. */
  readonly x: number;
  readonly y: number;
  /** Of the box that it fills, or 0. */
  readonly width: number;
  readonly height: number;
  /** The frame that it is held at, or 0 if it is animated. */
  readonly frame: number;
  /** How art that points east is turned: 0 is north, 1 east, 2 south and 3 west. */
  readonly direction: number;
  /** 0xRRGGBB, to multiply its colours by. */
  readonly tint: number;
  readonly opacity: number;
}

/** `spritesOf` unpacks it. */
export interface SpriteList {
  readonly count: number;
}

/** Only the first `count` items are in use. */
interface Pool<Item> {
  readonly count: number;
  readonly items: readonly Item[];
}

interface Place {
  readonly x: number;
  readonly y: number;
}

interface Tiles {
  /** In cells, of 16 pixels. */
  readonly width: number;
  readonly height: number;
  /** For walls, bedrock, water, ice, lava and pits: each cell's index in `BLOB_MASKS`, or 255 where there is none. */
  readonly shapes: readonly Uint8Array[];
  /** For each cell, from 0 for unknown, through 128 for remembered, to 255 for clear. */
  readonly fog: Uint8Array;
}

interface Light extends Place {
  readonly style: { readonly colour: number; readonly radius: number; readonly strength: number };
  readonly brightness: number;
}

interface Text extends Place {
  readonly text: string;
  readonly style: { readonly colour: number };
  readonly align: 'left' | 'centre' | 'right';
}

/** One frame, in the game's own pixels. Colours are 0xRRGGBB. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  /** The world's pixel at the view's top left corner. */
  readonly cameraX: number;
  readonly cameraY: number;
  /** The screen's pixels to one of the world's, for a world that zooms apart from the rest. */
  readonly worldZoom: number | undefined;
  readonly timeMs: number;
  /** The light where no lamp reaches. */
  readonly ambient: number;
  /** These three are seen through the camera. The rest is fixed to the view. */
  readonly tiles: Tiles | undefined;
  readonly sprites: SpriteList;
  readonly lights: Pool<Light>;
  readonly backdrop: SpriteList;
  readonly overlay: SpriteList;
  readonly texts: Pool<Text>;
  /** Each is a few lines in a panel. */
  readonly notes: readonly (Place & { readonly title: string; readonly text: string })[];
  readonly sounds: Pool<{ readonly sound: { readonly name: string } | undefined; readonly volume: number }>;
}

/** More kinds may come. Show whichever of these a widget has, and let one with an `id` be pressed. */
export interface Widget {
  readonly kind: string;
  readonly id?: string;
  readonly label?: string;
  readonly text?: string;
  readonly value?: string;
  /** Of a choice, with the `index` of the chosen one. */
  readonly options?: readonly { readonly label: string }[];
  readonly index?: number;
}

/** The menu that is laid over a scene. */
export interface Screen {
  readonly name: string;
  readonly rows: readonly (readonly Widget[])[];
  /** Buttons over a running game, for those who play by pointer. */
  readonly tools: readonly { readonly id: string; readonly label: string }[];
  /** The id of a widget, or empty. */
  readonly focus: string;
  /** A passing message, or empty. */
  readonly notice: string;
  /** The state of the game in words, or empty. */
  readonly status: string;
}

/** The music that should be playing, and the player's volumes, from 0 to 1. */
export interface Mix {
  readonly tune: { readonly name: string } | undefined;
  readonly musicVolume: number;
  readonly effectsVolume: number;
}
