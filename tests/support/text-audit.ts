// Paints the shell's frames as the page does, with the real fonts and no browser, and finds text that a player could
// not read. In the pseudo-language it also finds text that came from no catalogue.
import { fitViewport } from '../../src/drivers/browser/graphics/viewport.ts';
import { layOut } from '../../src/drivers/browser/menu/layout.ts';
import { paintNote } from '../../src/drivers/browser/menu/notes.ts';
import { paintScreen } from '../../src/drivers/browser/menu/paint.ts';
import { PANELS } from '../../src/scene/panel.ts';
import { SPRITE_WORDS, Word } from '../../src/scene/sprite-list.ts';
import { LETTER_HEIGHT } from '../../src/scene/text/metrics.ts';
import { device } from '../../src/shell/devices/state.ts';
import { LANGUAGES, languageName, PSEUDO_LANGUAGE } from '../../src/text/languages.ts';
import { createTextRenderer } from './fonts.ts';
import { openApp } from './headless-app.ts';
import { soakCount } from './soak.ts';

/** Width, height and pixel ratio. One with a ratio is a phone, and is touched. */
const WINDOWS = [
  [1280, 720, 1],
  [360, 640, 2],
  [740, 340, 2],
  [390, 844, 3],
  [844, 390, 3],
  [1920, 1080, 1],
];

/** What each screen is checked in: the pseudo-language in three windows, and in soak every language in all. */
export const AUDITS = [PSEUDO_LANGUAGE, ...LANGUAGES]
  .slice(0, soakCount(1, Infinity))
  .flatMap((lang) => WINDOWS.slice(0, soakCount(3, 6)).map((window) => ({ lang, window })));

/** Words that no catalogue holds: the headless driver's seeds, what Intl writes, and the languages' names. */
const NOT_MESSAGES = new RegExp(
  `headless-\\d+|\\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept|Oct|Nov|Dec|and|or)\\b|${LANGUAGES.map((tag) => languageName(tag).replace(/[()]/g, '\\$&')).join('|')}`,
  'g',
);
const SPOKEN_FIELDS = [
  'text',
  'label',
  'title',
  'blurb',
  'placeholder',
  'description',
  'value',
  'notice',
  'status',
];
const PANEL_IDS = Object.values(PANELS).map(({ id }) => id);
const SLICE = 8;

/** In the pseudo-language, whether some of the text came from no catalogue. */
export const hasPlainWord = (text) => /\p{L}[aeiou]|[aeiou]\p{L}/iu.test(text.replace(NOT_MESSAGES, ''));

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const holds = (outer, inner, margin = 0) =>
  inner.left >= outer.left + margin &&
  inner.right <= outer.right - margin &&
  inner.top >= outer.top + margin &&
  inner.bottom <= outer.bottom - margin;

/** A panel runs from its first slice to its ninth. */
function panelsIn({ count, words, floats }) {
  const panels = [];
  for (let order = 0; order < count; order++) {
    const start = order * SPRITE_WORDS;
    if (!PANEL_IDS.includes(words[start + Word.animationAndFlags] & 0xffff)) continue;
    const [x, y, slice] = [Word.x, Word.y, Word.time].map((word) => floats[start + word]);
    if (slice === 0) panels.push({ order, left: x, top: y });
    if (slice === 8) Object.assign(panels.at(-1), { right: x + SLICE, bottom: y + SLICE });
  }
  return panels;
}

/** Returns the boxes of the texts and the panels, and the texts that were cut short. */
function paint(renderer, { screen, scene }, view) {
  const texts = [];
  const cut = [];
  const textRenderer = Object.create(renderer);
  textRenderer.write = (list, text, style, x, y, align = 'left') => {
    const width = renderer.width(text, style.font);
    const left = x - { left: 0, centre: width >> 1, right: width }[align];
    if (text.trim())
      texts.push({
        text,
        order: list.count,
        left,
        right: left + width,
        top: y,
        bottom: y + LETTER_HEIGHT[style.font],
      });
    renderer.write(list, text, style, x, y, align);
  };
  textRenderer.fit = (text, font, maxWidth) => {
    const shown = renderer.fit(text, font, maxWidth);
    if (shown !== text) cut.push(text);
    return shown;
  };
  const context = { list: scene.overlay, textRenderer, timeMs: 0, caret: 0, hovered: '', scroll: 0 };
  const layout = layOut(screen, textRenderer, view);
  textRenderer.writeTexts(scene);
  for (const note of scene.notes) paintNote(context, scene, note);
  paintScreen(context, scene, layout);
  return { texts, cut, panels: panelsIn(scene.overlay), overflow: layout.overflow };
}

function layoutFaults({ texts, panels, overflow }, view) {
  const bounds = { left: 0, top: 0, right: view.width, bottom: view.height + overflow };
  const faults = [];
  for (const [index, box] of texts.entries()) {
    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    const middle = { left: x, right: x, top: y, bottom: y };
    const panel = panels.findLast((one) => one.order < box.order && holds(one, middle));
    if (!holds(bounds, box)) faults.push(`"${box.text}" leaves the view`);
    else if (panel && !holds(panel, box, 1)) faults.push(`"${box.text}" leaves its panel`);
    const isHiddenFrom = (later) =>
      panels.some((one) => one.order > box.order && one.order < later.order && holds(one, later));
    const other = texts.slice(index + 1).find((later) => overlap(box, later) && !isHiddenFrom(later));
    if (other) faults.push(`"${box.text}" overlaps "${other.text}"`);
  }
  return faults;
}

/** All that a screen reader gets, as well as what is drawn. */
function spokenWords({ rows, tools, notice, status, deviceConfig }) {
  const words = [];
  JSON.stringify({ rows, tools, notice, status, touch: deviceConfig.touchPad }, (key, value) => {
    if (SPOKEN_FIELDS.includes(key) && typeof value === 'string') words.push(value);
    return ['press', 'pick', 'picture'].includes(key) ? undefined : value;
  });
  return words;
}

/**
 * The headless app in a window, with `audit(name)`, which draws a frame and adds its faults to `faults`. `ownWords`
 * matches what the test itself typed, such as a seed or a name: that is not translated, and may be cut short.
 */
export async function openAudited(
  { lang, window },
  link = {},
  { ownWords = /$^/g, storage, abilities, modes } = {},
) {
  const renderer = createTextRenderer();
  const cutByViews = [];
  const textMetrics = Object.create(renderer);
  textMetrics.fit = (text, font, maxWidth) => {
    const shown = renderer.fit(text, font, maxWidth);
    if (shown !== text) cutByViews.push(text);
    return shown;
  };
  let view = fitViewport(...window);
  function frame(elapsedMs) {
    view = fitViewport(...window, this.shown?.screen.deviceConfig);
    cutByViews.length = 0;
    this.nowMs += elapsedMs;
    this.listener?.frame(this.nowMs, view.width, view.height, view.zoom);
  }
  const player = await openApp({ ...link, lang }, storage, { ...abilities, textMetrics, frame }, modes);
  await player.app.loaded;
  player.driver.send(device({ kind: 'pointed', isTouch: window[2] > 1 }));
  await player.settle();
  const faults = new Set();

  function audit(name = player.screen().name) {
    player.frames(2, 0);
    const { shown } = player.driver;
    const painted = paint(renderer, shown, view);
    const cut = [...painted.cut, ...cutByViews].filter((text) => text.search(ownWords) < 0);
    const words = [...painted.texts.map(({ text }) => text), ...spokenWords(shown.screen)];
    for (const fault of [
      ...layoutFaults(painted, view),
      ...shown.screen.rows
        .flat()
        .filter(({ options, label, description }) => options && !label && !description)
        .map(({ id }) => `${id} has no name for a screen reader`),
      ...cut.map((text) => `"${text}" is cut short`),
      ...(lang === PSEUDO_LANGUAGE
        ? words
            .filter((text) => hasPlainWord(text.replace(ownWords, '')))
            .map((text) => `"${text}" is not translated`)
        : []),
    ])
      faults.add(`${name}, ${lang} at ${window[0]}×${window[1]}: ${fault}`);
  }
  return Object.assign(player, { audit, faults: () => [...faults] });
}
