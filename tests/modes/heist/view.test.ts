// The whole shell, played by keys, mouse and fingers.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MemoryStorage } from '../../../src/drivers/headless/driver.ts';
import { parseLevelFile } from '../../../src/engine/files/level-file.ts';
import { createBot } from '../../../src/modes/heist/bot/bots.ts';
import { heist as heistMode } from '../../../src/modes/heist/sim/mode.ts';
import { wornGear } from '../../../src/modes/heist/sim/player/gear.ts';
import { targetsOf } from '../../../src/modes/heist/sim/player/targeting.ts';
import { spawnMiner } from '../../../src/modes/heist/sim/prefabs.ts';
import { Forecast } from '../../../src/modes/heist/sim/sight/forecast.ts';
import { watchedCells } from '../../../src/modes/heist/sim/sight/watched-cells.ts';
import { allGuards, guardAt, heartsOf, playerCellOf, playerOf } from '../../../src/modes/heist/sim/world.ts';
import { MessageLog } from '../../../src/modes/heist/view/hud/message-log.ts';
import { ANIMATIONS } from '../../../src/scene/animation-ref.ts';
import { MouseButton } from '../../../src/scene/pointer.ts';
import { SPRITE_WORDS, Word } from '../../../src/scene/sprite-list.ts';
import { ONE_HUMAN } from '../../../src/shell/devices/seats.ts';
import { device } from '../../../src/shell/devices/state.ts';
import { openApp } from '../../support/headless-app.ts';
import { openTextApp } from '../../support/text-app.ts';

const HALL = `
xxxxxxxxxxxxx
x@3_________x
x___________x
x______>____x
xxxxxxxxxxxxx`;

/** Two sentries at their posts, who look west. */
const POSTS = `
xxxxxxxxxxxxxx
x____________x
x_@3___'s____x
x____________x
x____________x
x___'s______>x
xxxxxxxxxxxxxx`;

async function open(rowsOrLink, storage = undefined) {
  const isFile = typeof rowsOrLink === 'string';
  const player = await openApp(isFile ? {} : rowsOrLink, storage);
  if (isFile) {
    const { picture } = parseLevelFile('floor.txt', rowsOrLink, [heistMode], 'heist');
    const setup = { mode: 'heist', rules: 'stealth', difficulty: 'normal' };
    player.app.dispatch({
      kind: 'game',
      inner: { kind: 'startGame', setup, seats: ONE_HUMAN, level: picture },
    });
  }
  player.frames(1);
  const scene = () => player.driver.shown.scene;
  const world = () => player.game().world;
  const send = (x, y, buttons, isTouch = false) => {
    const { cameraX, cameraY, worldZoom, zoom } = scene();
    const inView = (cells, camera) => ((cells * 16 + 8 - camera) * worldZoom) / zoom;
    player.driver.send({
      kind: 'pointer',
      id: 1,
      x: inView(x, cameraX),
      y: inView(y, cameraY),
      buttons,
      isTouch,
    });
  };
  return {
    ...player,
    scene,
    world,
    place: () => [playerCellOf(world()) % world().width, Math.floor(playerCellOf(world()) / world().width)],
    hover(x, y) {
      send(x, y, 0);
      player.frames(1);
    },
    clickOn(x, y, isTouch = false) {
      for (const buttons of [MouseButton.left, 0]) send(x, y, buttons, isTouch);
      player.frames(1);
    },
    words() {
      const { texts, notes } = scene();
      return [...texts.items.slice(0, texts.count), ...notes]
        .map(({ title, text }) => `${title ?? ''} ${text}`)
        .join();
    },
    cellsShowing(pattern, { isFaded = false } = {}) {
      const { words, floats, count } = scene().sprites;
      return Array.from({ length: count }, (_, index) => index * SPRITE_WORDS)
        .filter((at) => pattern.test(ANIMATIONS[words[at + Word.animationAndFlags] & 0xffff].animation))
        .filter((at) => !isFaded || words[at + Word.tint] >>> 24 < 128)
        .map((at) => (floats[at + Word.y] >> 4) * world().width + (floats[at + Word.x] >> 4));
    },
  };
}

const marked = (marks) => [...marks.keys()].filter((cell) => marks[cell]);

test('with no input no turn passes, and presses within one frame are each a turn', async () => {
  const heist = await open(HALL);
  heist.frames(120);
  assert.is(heist.world().state.tick, 0);
  for (const code of ['KeyD', 'KeyD', 'KeyS', 'KeyD']) for (const move of [heist.down, heist.up]) move(code);
  assert.equal(heist.place(), [4, 2]);
});

test('a slot shows the key that is bound to it, and none to a finger', async () => {
  const heist = await open(HALL);
  heist.app.dispatch({ kind: 'changeSettings', change: { bindings: { left: { slot1: ['KeyJ'] } } } });
  heist.frames(1);
  assert.match(heist.words(), ', J, 2, 3, 4');
  heist.driver.send(device({ kind: 'pointed', isTouch: true }));
  heist.frames(1);
  assert.not.match(heist.words(), ', 2, 3, 4');
});

test('two fingers zoom by as much as they spread, and take no turn', async () => {
  const heist = await open(HALL);
  const { worldZoom } = heist.scene();
  const finger = (id, x, buttons = MouseButton.left) =>
    heist.driver.send({ kind: 'pointer', id, x, y: 130, buttons, isTouch: true });
  finger(1, 200);
  for (let x = 250; x <= 300; x++) finger(2, x);
  finger(1, 200, 0);
  finger(2, 300, 0);
  heist.frames(1);
  assert.equal([heist.scene().worldZoom, heist.world().state.tick], [2 * worldZoom, 0]);
});

test('the tinted cells are the watched ones, or those of the guard under the mouse alone', async () => {
  const heist = await open(POSTS);
  const all = marked(watchedCells(heist.world()));
  assert.equal(heist.cellsShowing(/^hatch/), all);
  heist.hover(8, 2);
  const own = marked(new Forecast(heist.world(), [guardAt(heist.world(), 2 * 14 + 8)]).watchedNow);
  assert.ok(own.length > 0 && own.length < all.length);
  assert.equal(heist.cellsShowing(/^hatch/), own);
  assert.match(heist.words(), 'Imp sentry');
});

test('a step into a watched cell is held back once, and a held key never dares it', async () => {
  const heist = await open(POSTS);
  heist.down('KeyD');
  heist.frames(120);
  heist.up('KeyD');
  const [x, y] = heist.place();
  assert.ok(x > 2 && heist.cellsShowing(/^seen$/).includes(y * 14 + x + 1));
  assert.is(heist.world().state.timesSeen, 0);
  assert.match(heist.words(), 'You would be seen there');
  heist.press('KeyD');
  assert.equal(heist.place(), [x + 1, y]);
});

test("a guard's next step and what it will then watch are drawn, and a wait that it would see is held back once", async () => {
  const heist = await open('xxxxxxxxxx\nx>@p__s__x\nxxxxxxxxxx');
  const shown = () => [/^hatch/, /^dots$/, /^step$/].map(heist.cellsShowing);
  assert.equal(shown(), [[13, 14, 15], [12], [15]]);
  heist.press('Space');
  assert.match(heist.words(), 'You would be seen here');
  assert.is(heist.world().state.turns, 0);
  heist.press('Space');
  assert.is(heist.world().state.timesSeen, 1);
});

test('the log warns of a floor that has no known way through unseen', async () => {
  const world = (await open(HALL)).world();
  const lastLine = () => new MessageLog(world).lines.at(-1).text();
  assert.not.match(lastLine(), 'No way through');
  world.state.isUnproved = 1;
  assert.match(lastLine(), 'No way through unseen is known');
});

test('mushrooms fade on watched cells, and only there', async () => {
  const heist = await open('xxxxxxxxxx\nx>@___"\'sx\nx"_______x\nxxxxxxxxxx');
  assert.equal(heist.cellsShowing(/^mushrooms$/), [16, 21]);
  assert.equal(heist.cellsShowing(/^mushrooms$/, { isFaded: true }), [16]);
});

test('a guard that will play a trick or strike says so, and shows no step', async () => {
  for (const [guard, next] of [
    ['d', 'Next: plays a trick!'],
    ['s', 'Next: strikes'],
  ]) {
    const heist = await open(`xxxxxxxxx\nx>_@_'${guard}_x\nxxxxxxxxx`);
    for (let turn = 0; turn < 6 && !heist.words().includes(next); turn++) {
      heist.press('Space');
      heist.hover(heist.world().components.GridPosition.cell[allGuards(heist.world())[0]] % 9, 1);
    }
    assert.match(heist.words(), next);
    assert.equal([heist.cellsShowing(/^step/), heartsOf(heist.world())], [[], 5]);
  }
});

test('a click that moves leaves no panel under the mouse, until that moves too', async () => {
  const heist = await open(HALL);
  heist.clickOn(1, 1);
  assert.is(heist.world().state.turns, 1);
  assert.not.match(heist.words(), 'Flagstones');
  heist.hover(1, 2);
  assert.match(heist.words(), 'Flagstones');
});

test('a click travels along the path that was shown, and a key stops it and still counts', async () => {
  const heist = await open(HALL);
  heist.hover(9, 1);
  assert.equal(heist.cellsShowing(/^dot$/), [15, 16, 17, 18, 19, 20, 21]);
  assert.match(heist.words(), '8 steps');
  heist.clickOn(9, 1);
  heist.frames(8);
  const [x] = heist.place();
  heist.press('KeyS');
  heist.frames(60);
  assert.ok(x > 1 && x < 9);
  assert.equal(heist.place(), [x, 2]);
});

test('the mouse never changes what the keys do', async () => {
  const heist = await open(HALL);
  heist.hover(6, 2);
  heist.press('KeyS', 'KeyE', 'KeyD');
  heist.hover(8, 1);
  heist.press('KeyD', 'KeyD');
  assert.equal(heist.place(), [1, 2], 'the keys walked, and then examined');
  heist.press('Space');
  heist.frames(60);
  assert.equal(heist.place(), [4, 2]);
});

test('a finger asks about a far cell with one tap, and goes there with a second', async () => {
  const heist = await open(HALL);
  heist.clickOn(5, 3, true);
  heist.frames(60);
  assert.equal(heist.place(), [1, 1]);
  assert.match(heist.words(), '6 steps');
  heist.clickOn(5, 3, true);
  heist.frames(60);
  assert.equal(heist.place(), [5, 3]);
});

const WARDROBE = 'xxxxxxx\nx@ìü_>x\nxxxxxxx';

test('gear is put on, traded and taken off by keys, a pad, the mouse and a finger', async () => {
  const pressButton = (isTouch) => (heist) => {
    const { texts } = heist.scene();
    const { x, y } = texts.items.slice(0, texts.count).find(({ text }) => /^(Wear|Scarf)$/.test(text));
    for (const buttons of [MouseButton.left, 0, MouseButton.left, 0]) {
      heist.driver.send({ kind: 'pointer', id: 1, x, y, buttons, isTouch });
      heist.frames(1);
    }
  };
  const ways = [
    (heist) => heist.press('KeyQ', 'Space'),
    (heist) => heist.press('Pad0:north', 'Pad0:south'),
    pressButton(false),
    pressButton(true),
  ];
  for (const change of ways) {
    const heist = await open(WARDROBE);
    const worn = [0, 1, 2].map(() => {
      heist.press('KeyD');
      change(heist);
      return wornGear(heist.world())?.name;
    });
    assert.equal(worn, ['cowl', 'scarf', undefined]);
  }
});

test('a terminal says how to put gear on, and shows what is worn, the statuses and a trick to come', async () => {
  const player = await openTextApp();
  player.startLevel('heist', 'stealth', 'xxxxxxxxx', "x@ì___'dx", 'x______>x', 'xxxxxxxxx');
  player.type('d', 500);
  assert.match(player.text(), /\[Wear\].*Soot cowl.*press Q/s);
  player.type('q', 500);
  player.type(' ', 500);
  for (let step = 0; step < 6 && !player.text().includes('loads a brush'); step++) player.type('d', 500);
  assert.match(player.text(), /loads a brush.*\[Soot cowl\].*d\*/s);
  player.type(' ', 500);
  assert.match(player.text(), /Glow 30 .*\[Soot cowl\]/);
});

test('a pad aims a gadget, puts it away at no cost, and fires it', async () => {
  const heist = await open(POSTS);
  const drugged = () => heist.world().components.Drugged.turns[guardAt(heist.world(), 2 * 14 + 8)];
  heist.press('Pad0:right', 'Pad0:north', 'Pad0:east');
  assert.is(heist.world().state.turns, 1);
  heist.press('Pad0:north', 'Pad0:up', 'Pad0:south');
  assert.ok(drugged() > 0);
});

test("a slot's digit aims its gadget, and the same digit fires it", async () => {
  const heist = await open(POSTS);
  heist.press('KeyD', 'Digit2');
  assert.match(heist.words(), 'That slot is empty');
  heist.press('Digit1');
  assert.is(heist.world().state.gadgetsUsed, 0);
  heist.press('Digit1');
  assert.is(heist.world().state.gadgetsUsed, 1);
});

test('exploring uncovers the floor, and then leads down the stairs to the results', async () => {
  const heist = await open(HALL);
  for (let press = 0; press < 8 && heist.screen().name === 'playing'; press++) {
    heist.press('KeyO');
    heist.frames(120);
  }
  heist.playToEnd();
  assert.match(heist.text(), /Ghosted.*Floor 1: \d+ moves, unseen/);
});

test('the blow that leaves one heart is warned of, and the log keeps it', async () => {
  const heist = await open(POSTS);
  heist.press('KeyD', 'KeyD', 'KeyD', 'KeyD', 'KeyD');
  for (let turn = 0; turn < 40 && heartsOf(heist.world()) > 1; turn++) {
    assert.not.match(heist.words(), 'Last heart!');
    heist.press('Space');
  }
  assert.match(heist.words(), 'Last heart!');
  heist.press('KeyV');
  assert.match(heist.words(), /spots you.*The [a-z ]+ takes a heart.*Your last heart/);
});

test('the first floor teaches by where the player stands, or how to get away', async () => {
  const heist = await open({ mode: 'heist', seed: 'lessons', tutorial: 'on' });
  assert.match(heist.words(), 'Nothing moves until you do');
  heist.press(...Array(6).fill('KeyD'));
  assert.match(heist.words(), 'Rubble crunches');
  for (let turn = 0; turn < 20 && heist.world().state.timesSeen === 0; turn++) heist.press('KeyD');
  assert.match(heist.words(), 'Run, break his sight, and hide');
});

test('the last lessons say how to leap on each device, and exploring then makes for the stairs', async () => {
  const heist = await open({ mode: 'heist', seed: 'lessons', tutorial: 'on' });
  const world = heist.world();
  const standAt = (x, y) => {
    world.components.GridPosition.cell[playerOf(world)] = y * world.width + x;
    heist.press('Space');
  };
  standAt(1, 21);
  assert.match(heist.words(), 'To leap, press X.');
  heist.hover(1, 20);
  assert.match(heist.words(), 'To leap, choose the bolt');
  standAt(16, 21);
  heist.press('KeyO');
  heist.frames(30);
  assert.is(world.state.depth, 2);
});

test('the lesson stays while a panel describes the cell under the mouse', async () => {
  const heist = await open({ mode: 'heist', seed: 'lessons', tutorial: 'on' });
  for (const [y, title] of [
    [5, 'Cave floor'],
    [6, 'Water'],
  ]) {
    heist.hover(6, y);
    assert.match(heist.words(), title);
    const [note] = heist.scene().notes;
    assert.match(note.text, 'Nothing moves until you do');
    const { items, count } = heist.scene().texts;
    const [top, bottom] = [note.y - 18, note.y];
    assert.not.ok(items.slice(0, count).some((text) => text.y + 5 > top && text.y < bottom));
  }
});

test('no panel follows the mouse over rock or the unknown, but the keys can still ask', async () => {
  const heist = await open({ mode: 'heist', seed: 'lessons', tutorial: 'on' });
  for (const y of [1, 9]) {
    heist.hover(5, y);
    assert.not.match(heist.words(), /Cave rock|Unknown/);
  }
  heist.press('KeyE', 'KeyW', 'KeyW', 'KeyW');
  assert.match(heist.words(), 'Cave rock');
});

test('travel that stops for a find says what it is', async () => {
  const heist = await open('xxxxxxxxxxxx\nx>@.+...(..x\nxxxxxxxxxxxx');
  heist.press('KeyO');
  heist.frames(60);
  assert.match(heist.words(), 'You notice: Gong.');
});

test('a fixture is offered by a step or by travel, and used only once that is confirmed', async () => {
  const ways = {
    keys: [(heist) => heist.press(...Array(6).fill('KeyD')), (heist) => heist.press('Space')],
    pad: [(heist) => heist.press(...Array(6).fill('Pad0:right')), (heist) => heist.press('Pad0:south')],
    mouse: [(heist) => heist.clickOn(5, 1), (heist) => heist.clickOn(5, 1)],
    touch: [(heist) => [0, 1].map(() => heist.clickOn(5, 1, true)), (heist) => heist.clickOn(5, 1, true)],
  };
  for (const [name, [approach, confirm]] of Object.entries(ways)) {
    const heist = await open('xxxxxxx\nx@___(x\nx>____x\nxxxxxxx');
    approach(heist);
    heist.frames(60);
    assert.equal([heist.place(), heist.world().state.fixturesUsed], [[4, 1], 0], name);
    assert.match(heist.words(), /Gong Guards within 20 steps/);
    confirm(heist);
    assert.is(heist.world().state.fixturesUsed, 1, name);
  }
});

test('the miner digs, and the way deeper is taken, only when the player confirms it', async () => {
  const heist = await open('xxxxxxxx\nx@km<__x\nx______x\nx_%}___x\nxxxxxxxx');
  heist.press('KeyD', 'KeyD');
  assert.match(heist.words(), 'Guards can see him');
  heist.press('KeyS', 'KeyS', 'KeyS');
  assert.match(heist.words(), 'Have the miner dig');
  assert.is(heist.world().state.tunnels, 0);
  heist.clickOn(2, 3, true);
  assert.is(heist.world().state.tunnels, 1);
  heist.press('KeyS', 'KeyD', 'KeyD');
  assert.match(heist.words(), 'The way deeper');
  assert.not(heist.game().isOver);
  heist.press('Space');
  assert.ok(heist.game().isOver);
});

test('an eye over the miner warns that a step would show him, and that step is held back once', async () => {
  const heist = await open("xxxxxxxxxx\nx<..@..s'x\nxxxxxxxxxx");
  const world = heist.world();
  spawnMiner(world, playerCellOf(world));
  assert.equal(heist.cellsShowing(/^seen$/), []);
  const guard = guardAt(world, world.width + 7);
  world.components.Guard.facing[guard] = 6;
  world.components.Initiative.dueTime[guard] = 48;
  heist.app.session.view.beforeTick();
  heist.frames(1);
  assert.ok(heist.cellsShowing(/^seen$/).includes(playerCellOf(world) - world.width));
  heist.press('KeyA');
  assert.match(heist.words(), 'The miner would be seen');
  heist.press('KeyA');
  assert.match(heist.words(), 'sees the miner');
});

test('the map opens by key or pad and takes no turn, and a click on it travels there', async () => {
  const heist = await open(HALL);
  for (const keys of [['KeyH'], ['Pad0:select', 'Pad0:select']]) {
    heist.press(...keys);
    assert.match(heist.words(), ' Map');
    heist.press('KeyD');
    assert.equal([/ Map/.test(heist.words()), heist.world().state.tick], [false, 0]);
  }
  heist.press('KeyH');
  const title = heist.scene().texts.items.find(({ text }) => text === 'Map');
  // The hall is 13 cells of 8 pixels across, so its top row's middle is under the title.
  for (const buttons of [MouseButton.left, 0])
    heist.driver.send({ kind: 'pointer', id: 1, x: title.x, y: title.y + 14 + 12, buttons, isTouch: true });
  heist.frames(60);
  assert.equal(heist.place(), [6, 1]);
});

test('in a terminal, the map shows the floor in 24 rows, and the bar has the score and the condition', async () => {
  const heist = await openTextApp();
  heist.startLevel('heist', 'stealth', '÷xxxxxx', 'x@$_(_x', 'x_____x', 'x____>x', 'xxxxxxx');
  heist.type('d', 100);
  assert.match(heist.text(), /200 pts.*Change of watch: 39/s);
  heist.type('h', 100);
  assert.match(heist.text(), /█@▀▀Θ▀█.*█····>/s);
});

test("only a player's first run is on the teaching floor, and the menu offers it again", async () => {
  const storage = new MemoryStorage();
  const teaches = async (button) => {
    const heist = await open({}, storage);
    await heist.choose('heist', button);
    heist.frames(1);
    const { rules, state } = heist.world();
    state.floorsCleared = Number(button === 'start');
    heist.press('Space');
    await heist.settle();
    return rules.teaches;
  };
  const runs = [];
  for (const button of ['watch', 'daily', 'start', 'start', 'tutorial']) runs.push(await teaches(button));
  assert.equal(runs, [false, false, true, false, true]);
});

test('travel does not stop for a guard who was met on foot', async () => {
  const heist = await open('xxxxxxxxxxxx\nx@..+...sz>x\nxxxxxxxxxxxx');
  heist.press(...Array(3).fill('KeyD'), ...Array(3).fill('KeyA'));
  heist.clickOn(6, 1);
  heist.frames(60);
  assert.equal(heist.place(), [6, 1]);
});

test('while aiming, no panel covers a target or the thief, at any size', async () => {
  const row = `x${'_'.repeat(19)}x`;
  const rows = [
    'x'.repeat(21),
    ...Array(6).fill(row),
    'x________@4___sz___>x',
    ...Array(6).fill(row),
    'x'.repeat(21),
  ];
  const heist = await open(rows.join('\n'));
  heist.press('KeyD', 'Digit1');
  const cells = [playerCellOf(heist.world()), ...targetsOf(heist.world(), 0)];
  assert.ok(cells.length > 100);
  let nowMs = 1000;
  for (const [width, height] of [
    [480, 270],
    [370, 170],
    [230, 450],
    [960, 540],
  ]) {
    const frame = () => {
      nowMs += 250;
      heist.app.frame(nowMs, width, height, 1);
    };
    for (let frames = 0; frames < 8; frames++) frame();
    const { cameraX, cameraY, texts, notes } = heist.scene();
    const inView = (cell) => [(cell % 21) * 16 + 8 - cameraX, Math.floor(cell / 21) * 16 + 8 - cameraY];
    const [guardX, guardY] = inView(7 * 21 + 14);
    heist.driver.send({ kind: 'pointer', id: 1, x: guardX, y: guardY, buttons: 0, isTouch: false });
    frame();
    assert.match(heist.words(), 'Pick a marked cell');
    assert.equal(notes, []);
    // The HUD keeps to the top and the bottom.
    const onFloor = texts.items.slice(0, texts.count).filter(({ y }) => y > 50 && y < height - 55);
    for (const { text, x, y } of onFloor)
      assert.not.ok(
        cells.map(inView).some(([atX, atY]) => Math.abs(atX - x) < 8 && Math.abs(atY - y) < 8),
        text,
      );
  }
});

/** Two refusals by turns, since a line that repeats is not added. */
const MANY_LINES = Array.from({ length: 60 }, (_, index) => (index % 2 ? 'Digit2' : 'KeyX'));

test('the log scrolls by keys, pad, wheel and drag, and nothing pressed in it spends a turn', async () => {
  const heist = await open(POSTS);
  heist.press(...MANY_LINES);
  const pointer = (y, buttons) =>
    heist.driver.send({ kind: 'pointer', id: 1, x: 240, y, buttons, isTouch: true });
  const hold = (code) => [heist.down(code), heist.frames(50, 110), heist.up(code)];
  const ways = {
    keys: (up) => hold(up ? 'ArrowUp' : 'ArrowDown'),
    pages: (up) => heist.press(...Array(3).fill(up ? 'ArrowLeft' : 'ArrowRight')),
    pad: (up) => hold(up ? 'Pad0:up' : 'Pad0:down'),
    wheel: (up) => heist.driver.send({ kind: 'wheel', x: 240, y: 100, notches: up ? -20 : 20 }),
    drag: (up) => [pointer(100, 1), pointer(up ? 500 : -300, 1), pointer(100, 0)],
  };
  heist.press('KeyV');
  for (const [name, scroll] of Object.entries(ways))
    for (const up of [true, false]) {
      scroll(up);
      heist.frames(1);
      assert.match(heist.words(), ' Log,');
      assert.is(heist.words().includes('The imps have caged'), up, name);
    }
  heist.press('KeyO', 'Digit1', 'KeyX', 'KeyQ');
  heist.down('ArrowUp');
  heist.press('Space');
  heist.frames(60);
  assert.not.match(heist.words(), ' Log,');
  assert.is(heist.world().state.tick, 0);
});

test('in a terminal the log scrolls, an aim is explained in the bar, and Esc closes each', async () => {
  const heist = await openTextApp();
  heist.startLevel('heist', 'stealth', ...POSTS.trim().split('\n'));
  const pressEscape = () => {
    for (const down of [true, false]) heist.driver.send({ kind: 'control', code: 'Escape', down });
    heist.wait(100);
  };
  heist.type(`${'x2'.repeat(15)}v`, 100);
  assert.match(heist.text(), 'Log ↑');
  heist.hold('w', 2000);
  assert.match(heist.text(), /Log ↓.*The imps have caged/s);
  pressEscape();
  assert.is(heist.world().state.tick, 0);
  heist.type('d1', 100);
  assert.match(heist.text().split('\n')[1], /Dart .*confirm/);
  pressEscape();
  assert.not.match(heist.text().split('\n')[1], 'confirm');
  assert.is(heist.screen().name, 'playing');
});

test('a loaded game has its main moments in the log, and the whole run in its timeline', async () => {
  const storage = new MemoryStorage();
  const first = await open({ mode: 'heist', seed: 'loaded', tutorial: 'on', difficulty: 'easy' }, storage);
  const bot = createBot(first.world());
  for (let move = 0; move < 3000 && first.world().state.depth === 1; move++) {
    first.app.session.order(bot());
    first.app.session.takeTurns(0);
  }
  first.press('Escape');
  await first.settle();

  const second = await open({}, storage);
  second.click('continue');
  await second.settle();
  second.press('Escape', 'KeyV');
  assert.is(second.world().state.depth, 2);
  assert.match(second.words(), /Log.*Floor 2/);
  assert.match(second.app.session.ending().summary.details.join(), /^Floor 1: \d+ moves.*Floor 2: 0 moves/);
});

test('a replay that steps back drops the log lines that have not happened yet', async () => {
  const heist = await open(HALL);
  heist.press('KeyS', 'KeyW', 'KeyD', 'KeyD', 'Escape');
  heist.click('replay');
  await heist.settle();
  heist.frames(120);
  assert.match(heist.words(), 'Puts a guard to sleep');
  heist.app.replays.session.stepBy(-2);
  heist.frames(1);
  assert.not.match(heist.words(), 'Puts a guard to sleep');
});

test.run();
