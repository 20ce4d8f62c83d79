// Brings a sheet's JSON up to date with its frames and animations, by changing only the values that differ.
import { parseSheet, type Sheet, type SheetFrame } from '../../../assets/sheet.ts';
import { stemOf } from '../../../assets/sheet-names.ts';
import { playOrder, range } from '../../../assets/sheet-tags.ts';
import type { Size } from '../../../grid/grid.ts';
import type { DecodedSheet } from './drawing.ts';
import { JsonEditor, type JsonNode, memberOf } from './json-editor.ts';

interface SheetLayout extends Pick<Sheet, 'frames' | 'ownAnimations' | 'aliases'> {
  readonly size: Size;
  /** Names that are among these keep their capitals. */
  readonly spellings?: readonly string[];
}

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'] as const;

function boxesOf({ x, y, width: w, height: h, trimX, trimY, fullWidth, fullHeight, isRotated }: SheetFrame) {
  return {
    frame: { x, y, w, h },
    rotated: isRotated ?? false,
    trimmed: w < fullWidth || h < fullHeight,
    spriteSourceSize: { x: trimX, y: trimY, w, h },
    sourceSize: { w: fullWidth, h: fullHeight },
  };
}

const frameJson = (frame: SheetFrame, filename: string) => ({
  filename,
  ...boxesOf(frame),
  duration: frame.durationMs,
});

/** The Aseprite tag that plays this order. Other orders need a TexturePacker list of frame names. */
function tagFor(order: readonly number[]) {
  const [from, to] = [Math.min(...order), Math.max(...order)];
  const direction = DIRECTIONS.find((way) => playOrder(range(from, to), way).join() === order.join());
  return direction && { from, to, direction };
}

const spelled = (name: string, spellings: readonly string[] = []): string =>
  spellings.find((spelling) => spelling.toLowerCase() === name) ?? name;

const aliasesJson = ({ aliases, spellings }: Pick<SheetLayout, 'aliases' | 'spellings'>) =>
  Object.fromEntries([...aliases].map(([name, own]) => [name, own && spelled(own, spellings)]));

/** New JSON, in the form of the game's own sheets. */
export function formatSheetJson(name: string, layout: SheetLayout): string {
  const { frames, size, spellings } = layout;
  const animations = [...layout.ownAnimations].map(
    ([name, order]) => [spelled(name, spellings), order] as const,
  );
  const member = (key: string, value: object): string =>
    Object.keys(value).length > 0 ? `\n  "${key}": ${JSON.stringify(value)},` : '';
  const baseName = name.slice(name.lastIndexOf('/') + 1);
  const frameName = (index: number): string => `${baseName} ${index}`;
  const tags = animations.flatMap(([name, order]) => (tagFor(order) ? [{ name, ...tagFor(order) }] : []));
  const lists = animations.flatMap(([name, order]) => (tagFor(order) ? [] : [[name, order.map(frameName)]]));
  const lines = (items: readonly object[], indent: string): string =>
    items.map((item) => indent + JSON.stringify(item)).join(',\n');
  return `{
  "frames": [
${lines(
  frames.map((frame, index) => frameJson(frame, frameName(index))),
  '    ',
)}
  ],${member('animations', Object.fromEntries(lists))}${member('aliases', aliasesJson(layout))}
  "meta": {
    "image": "${baseName}.png",
    "format": "RGBA8888",
    "size": {"w":${size.width},"h":${size.height}},
    "scale": "1",
    "frameTags": [
${lines(tags, '      ')}
    ]
  }
}
`;
}

const phaserImageOf = ({ root }: JsonEditor): JsonNode | undefined => memberOf(root, 'textures')?.children[0];

/** Returns the name of every frame, new ones included. */
function patchFrames(editor: JsonEditor, old: Sheet, frames: readonly SheetFrame[]): string[] {
  const list = (memberOf(editor.root, 'frames') ?? memberOf(phaserImageOf(editor), 'frames')) as JsonNode;
  const stem = stemOf(old.frameNames[old.frames.length - 1]);
  return frames.map((frame, index) => {
    const [node, was] = [list.children[index], old.frames[index]];
    const name = old.frameNames[index] ?? `${stem} ${index}`;
    if (!was) editor.append(list, frameJson(frame, name), name);
    else if (JSON.stringify(boxesOf(frame)) !== JSON.stringify(boxesOf(was)))
      editor.assign(node, boxesOf(frame));
    if (was && frame.durationMs !== was.durationMs) editor.assign(node, { duration: frame.durationMs });
    return name;
  });
}

function patch(old: DecodedSheet, layout: SheetLayout): string {
  const { frames, ownAnimations: animations, size } = layout;
  const editor = new JsonEditor(old.json);
  const frameNames = patchFrames(editor, old, frames);
  const meta = memberOf(editor.root, 'meta');
  const tagList = memberOf(meta, 'frameTags');
  const oldNames = [...old.ownAnimations.keys()];
  const newTags = [];
  const lists: Record<string, string[]> = {};
  for (const [name, order] of animations) {
    if (order.join() === old.ownAnimations.get(name)?.join()) continue;
    // A sheet's animations are read in the order of its tags, and then of its lists.
    const place = oldNames.indexOf(name);
    const [tag, oldTag] = [tagFor(order), tagList?.children[place]];
    if (tag && oldTag) editor.assign(oldTag, tag);
    else if (tag && place < 0) newTags.push({ name, ...tag });
    else lists[old.spellings[place] ?? name] = order.map((index) => frameNames[index]);
  }
  if (tagList) for (const tag of newTags) editor.append(tagList, tag);
  else if (newTags.length > 0) editor.assign(editor.root, { meta: { frameTags: newTags } });
  if (Object.keys(lists).length > 0) editor.assign(editor.root, { animations: lists });
  const aliases = aliasesJson(layout);
  if (JSON.stringify(aliases) !== JSON.stringify(aliasesJson(old)))
    editor.set(editor.root, 'aliases', aliases);
  const sizeNode = memberOf(phaserImageOf(editor) ?? meta, 'size');
  const hasGrown = size.width !== old.image.width || size.height !== old.image.height;
  if (sizeNode && hasGrown) editor.assign(sizeNode, { w: size.width, h: size.height });
  return editor.toString();
}

function playsRight(old: DecodedSheet, json: string, layout: SheetLayout): boolean {
  try {
    const { ownAnimations, warnings } = parseSheet(old.name, json, layout.size);
    return (
      warnings.length <= old.warnings.length &&
      ownAnimations.size === layout.ownAnimations.size &&
      [...layout.ownAnimations].every(([name, order]) => ownAnimations.get(name)?.join() === order.join())
    );
  } catch {
    return false;
  }
}

/**
 * The file is written afresh only if the patched one would not play as it should. That happens when a new animation
 * has to list frames that have no names, or when a new tag or frame changes how tags are matched to their frames.
 */
export function writeSheetJson(old: DecodedSheet, layout: Omit<SheetLayout, 'spellings'>): string {
  const spelledLayout = { ...layout, spellings: old.spellings };
  const json = patch(old, spelledLayout);
  return playsRight(old, json, layout) ? json : formatSheetJson(old.name, spelledLayout);
}

/** The same JSON, for a PNG of another name. */
export function withImageName(json: string, image: string): string {
  const editor = new JsonEditor(json);
  const phaserImage = phaserImageOf(editor);
  editor.assign(phaserImage ?? editor.root, phaserImage ? { image } : { meta: { image } });
  return editor.toString();
}
