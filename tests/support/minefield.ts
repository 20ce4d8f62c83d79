import { parseLevelFile } from '../../src/engine/files/level-file.ts';
import { Game } from '../../src/engine/game.ts';
import { encodeInput } from '../../src/modes/minefield/sim/input.ts';
import { minefield } from '../../src/modes/minefield/sim/mode.ts';
import { BoardCamera } from '../../src/modes/minefield/view/camera.ts';
import { ANIMATIONS } from '../../src/scene/animation-ref.ts';
import { MouseButton } from '../../src/scene/pointer.ts';
import { SPRITE_WORDS, Word } from '../../src/scene/sprite-list.ts';
import { openApp } from './headless-app.ts';

export function newGame(setup = {}, rows = undefined) {
  const level = rows && parseLevelFile('test.txt', rows, [minefield], 'minefield').picture;
  return new Game(
    minefield,
    { mode: 'minefield', rules: 'classic', difficulty: 'easy', seed: 'test', ...setup },
    level,
  );
}

/** Steps one input, and returns the kinds of the events that it caused. */
export function tell(game, verb, x = 0, y = 0) {
  game.step(Uint32Array.of(encodeInput(verb, y * game.world.width + x)));
  return game.events.items.slice(0, game.events.count).map(({ kind }) => kind);
}

/** `#` covered, `F` flagged, `!` a mine that was hit, `.` blank. */
export function picture({ width, cells }) {
  const symbols = Array.from(cells.shown, (shown, cell) =>
    shown >= 0 ? String(shown || '.') : cells.flag[cell] ? 'F' : cells.openedBy[cell] ? '!' : '#',
  );
  return symbols
    .join('')
    .match(new RegExp(`.{${width}}`, 'g'))
    .join('\n');
}

/** The whole shell, on a board from a file or a link, or else on the title, with a mouse and fingers. */
export async function openField(rowsOrLink, storage = undefined) {
  const isFile = typeof rowsOrLink === 'string';
  const player = await openApp(isFile || !rowsOrLink ? {} : { mode: 'minefield', ...rowsOrLink }, storage);
  if (isFile) player.driver.send({ kind: 'fileOpened', name: 'board.txt', bytes: Buffer.from(rowsOrLink) });
  player.frames(1);
  const world = () => player.game().world;
  const field = {
    ...player,
    world,
    picture: () => picture(world()),
    status: () => player.screen().status,
    /** The point of the view at the middle of what shows of a cell, for as long as the board is fitted. */
    pointOf(x, y) {
      const { scene } = player.driver.shown;
      const camera = new BoardCamera(world(), scene, () =>
        player.app.model.profile.marks.includes('minefield/flat'),
      );
      const cell = y * world().width + x;
      const lift = world().cells.openedBy[cell] ? 1 : camera.set.rise;
      return { x: camera.viewX(cell), y: camera.viewY(cell) - (lift * scene.worldZoom) / scene.zoom };
    },
    send(point, buttons, finger = 0) {
      player.driver.send({ kind: 'pointer', id: finger, ...point, buttons, isTouch: finger > 0 });
    },
    /** Goes through each state of the buttons in turn, over one cell. */
    mouse(x, y, ...states) {
      const point = field.pointOf(x, y);
      for (const buttons of states) field.send(point, buttons);
    },
    dig: (x, y) => field.mouse(x, y, 0, MouseButton.left, 0),
    flag: (x, y) => field.mouse(x, y, 0, MouseButton.right, 0),
    /** Digs every safe cell, one a frame. */
    clear() {
      for (let cell = 0; !player.game().isOver; cell++) {
        if (!world().secretCells.mine[cell] && world().cells.shown[cell] < 0)
          field.dig(cell % world().width, Math.floor(cell / world().width));
        player.frames(1);
      }
    },
    /** How many sprites of the board show an animation. */
    count(animation) {
      const { sprites } = player.driver.shown.scene;
      const ids = Array.from(
        { length: sprites.count },
        (_, index) => sprites.words[index * SPRITE_WORDS + Word.animationAndFlags] & 0xffff,
      );
      return ids.filter((id) => ANIMATIONS[id].animation === animation).length;
    },
  };
  return field;
}
