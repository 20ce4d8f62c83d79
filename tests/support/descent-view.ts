import { openApp } from './headless-app.ts';

/** Starts a drawn level in the headless app. In `rows`, * is dirt with a mine in it. */
export async function openLevel(rows, storage, options = {}) {
  const player = await openApp({}, storage);
  const level = { rows: rows.split('\n'), error: (cause) => new Error(cause) };
  const setup = { mode: 'descent', rules: 'expedition', difficulty: 'normal', seed: 'view', options };
  const seats = options.players === '2' ? ['left', 'right'] : ['left'];
  player.driver.send({ kind: 'game', inner: { kind: 'startGame', setup, seats, level } });
  player.frames(30);
  return player;
}

export function sceneText({ driver }) {
  const { texts, notes } = driver.shown.scene;
  return [...texts.items.slice(0, texts.count), ...notes]
    .map(({ title = '', text }) => `${title} ${text}`)
    .join('\n');
}
