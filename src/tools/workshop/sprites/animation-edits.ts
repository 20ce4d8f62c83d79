// Adds, copies, moves and deletes the frames and animations of the open sheet. Each edit changes its drawing in place,
// and chooses what is shown next. `writeRearranged` then writes the files.
import { facesLeft, isCharacter, nearestOf } from '../../../assets/sheet-matching.ts';
import { InputError, quote } from '../../../core/input-error.ts';
import { type Cel, copyAnimation, copyOfCel, type Drawing } from './drawing.ts';
import { refuseToShiftFrames } from './numbered-frames.ts';
import type { OpenSheet } from './open-sheet.ts';
import { flipped, isBlank, pictureOf, pixelAt } from './picture.ts';
import { stepsOf, withSteps } from './play-steps.ts';

export type SheetEdit = (sheet: OpenSheet, drawing: Drawing) => void;

export const LONGEST_ANIMATION_NAME = 64;

function editSteps({ animation }: OpenSheet, { animations }: Drawing, edit: (steps: number[]) => void): void {
  const order = animations.get(animation) ?? [];
  const steps = stepsOf(order);
  edit(steps);
  animations.set(animation, withSteps(order, steps));
}

function move<Item>(items: Item[], from: number, to: number): void {
  items.splice(to, 0, ...items.splice(from, 1));
}

function insertFrame(sheet: OpenSheet, drawing: Drawing, cel: Cel): void {
  refuseToShiftFrames(sheet);
  editSteps(sheet, drawing, (steps) => steps.splice(++sheet.place, 0, drawing.cels.push(cel) - 1));
}

export const copyFrame: SheetEdit = (sheet, drawing) =>
  insertFrame(sheet, drawing, copyOfCel(sheet.cels[sheet.place]));

export const addFrame: SheetEdit = (sheet, drawing) => {
  const cel = copyOfCel(sheet.cels[sheet.place]);
  cel.pixels.fill(0);
  insertFrame(sheet, drawing, cel);
};

export const moveFrame =
  (step: number): SheetEdit =>
  (sheet, drawing) => {
    editSteps(sheet, drawing, (steps) => move(steps, sheet.place, sheet.place + step));
    sheet.place += step;
  };

export const deleteFrame: SheetEdit = (sheet, drawing) => {
  refuseToShiftFrames(sheet);
  const others = sheet.cels.toSpliced(sheet.place, 1);
  if (others.every(isBlank) && !isBlank(sheet.cels[sheet.place]))
    throw new InputError(`That would leave nothing of ${sheet.animation} to see. Draw another frame first.`);
  editSteps(sheet, drawing, (steps) => steps.splice(sheet.place, 1));
};

function editList({ animations }: Drawing, edit: (list: [string, readonly number[]][]) => void): void {
  const list = [...animations];
  edit(list);
  animations.clear();
  for (const [name, order] of list) animations.set(name, order);
}

const placeOf = ({ animations }: Drawing, name: string): number => [...animations.keys()].indexOf(name);

function freeName({ needed }: OpenSheet, { animations }: Drawing, stem: string): string {
  let name = stem;
  for (let copy = 2; animations.has(name) || needed.includes(name); copy++) name = `${stem}-${copy}`;
  return name;
}

/** Puts an animation that was just added after the chosen one, and chooses it. */
function showAdded(sheet: OpenSheet, drawing: Drawing, name: string): void {
  editList(drawing, (list) => move(list, list.length - 1, placeOf(drawing, sheet.animation) + 1));
  sheet.goTo(sheet.name, name);
}

/** It starts from the chosen frame, so that the game has something to draw as soon as it is used. */
export const addAnimation: SheetEdit = (sheet, drawing) => {
  const name = freeName(sheet, drawing, 'new');
  drawing.animations.set(name, [drawing.cels.push(copyOfCel(sheet.cels[sheet.place])) - 1]);
  showAdded(sheet, drawing, name);
};

export const duplicateAnimation: SheetEdit = (sheet, drawing) => {
  const name = freeName(sheet, drawing, `${sheet.animation}-copy`);
  copyAnimation(drawing, drawing, sheet.animation, name);
  showAdded(sheet, drawing, name);
};

export const moveAnimation =
  (step: number): SheetEdit =>
  (sheet, drawing) => {
    const place = placeOf(drawing, sheet.animation);
    editList(drawing, (list) => move(list, place, place + step));
  };

/** The game's animations for which the chosen one plays. */
export const usesOf = (sheet: OpenSheet, animation = sheet.animation): string[] =>
  sheet.needed.filter((name) => sheet.playedFor(name) === animation);

/** The game goes on playing it where it did. Given a name that the game needs, it plays for that too. */
export const renameAnimation =
  (typed: string): SheetEdit =>
  (sheet, drawing) => {
    const [old, name] = [sheet.animation, typed.trim().toLowerCase()];
    if (name === old) return;
    if (name === '') throw new InputError('An animation needs a name.');
    if (sheet.own.includes(name))
      throw new InputError(`There is an animation called ${quote(name)} already.`);
    for (const use of usesOf(sheet)) drawing.aliases.set(use, name);
    for (const [other, own] of drawing.aliases) if (own === old) drawing.aliases.set(other, name);
    drawing.aliases.delete(name);
    drawing.animations.delete(name);
    editList(drawing, (list) => (list[placeOf(drawing, old)][0] = name));
    sheet.animation = name;
  };

/** Where the game played it, a character plays the nearest that is left, and any other sheet the game's own. */
export const deleteAnimation: SheetEdit = (sheet, drawing) => {
  const { animation, needed } = sheet;
  const { animations, aliases, cels } = drawing;
  const visible = sheet.own.filter(
    (name) => name !== animation && animations.get(name)?.some((index) => !isBlank(cels[index])),
  );
  if (visible.length === 0) throw new InputError(`That would leave nothing of ${sheet.name} to see.`);
  // Those that are in use, and its own copies, are of the same character.
  const akin = visible.filter(
    (name) => usesOf(sheet, name).length > 0 || name.startsWith(`${animation}-copy`),
  );
  const uses = usesOf(sheet);
  for (const [name, own] of aliases) if (own === animation) aliases.delete(name);
  for (const name of uses) {
    const isLent = !isCharacter(needed) && sheet.original?.ownAnimations.has(name);
    if (visible.includes(name)) continue;
    aliases.set(name, isLent ? null : nearestOf(name, akin.length > 0 ? akin : visible));
  }
  const names = [...animations.keys()];
  const place = names.indexOf(animation);
  animations.delete(animation);
  sheet.goTo(sheet.name, names[place + 1] ?? names[place - 1]);
};

/** The game mirrors a side view to face left, so one that faces left already is played from a flipped copy. */
export function faceRight(drawing: Drawing): void {
  for (const [name, own] of drawing.aliases) {
    if (!own || !facesLeft(own)) continue;
    const copy = `${own} flipped`.replace(/left|west|(?<![a-z])[lw](?![a-z])/, 'right');
    drawing.aliases.set(name, copy);
    if (drawing.animations.has(copy)) continue;
    const firstCopied = drawing.cels.length;
    copyAnimation(drawing, drawing, own, copy);
    for (const cel of drawing.cels.slice(firstCopied)) cel.pixels.set(flipped(cel, 'across').pixels);
  }
}

/** Keeps the middle pixel of each square of `factor` by `factor`, so art that was enlarged comes back exactly. */
export const shrinkFrames =
  (factor: number): SheetEdit =>
  (sheet, { cels, animations }) => {
    const own = new Set(sheet.own.flatMap((name) => animations.get(name) ?? []));
    for (const index of own) {
      const cel = cels[index];
      const [width, height] = [cel.width, cel.height].map((side) => Math.max(1, Math.round(side / factor)));
      const small = pictureOf({ width, height }, (x, y) =>
        pixelAt(
          cel,
          Math.floor(((x + 0.5) * cel.width) / width),
          Math.floor(((y + 0.5) * cel.height) / height),
        ),
      );
      cels[index] = { ...cel, ...small, trimBox: { x: 0, y: 0, width, height } };
    }
  };
