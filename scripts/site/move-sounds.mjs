// No game waits for sound, so the site has the notes of every sound and tune in the synthesiser's script.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

const LIST = resolve('src/audio/moved-sounds.ts');
/** A file that imports this holds sounds, and nothing else that the game uses. */
const VOICES = 'src/audio/voices.ts';

/** Returns a function that gives the text to bundle in place of a source file's own. */
export async function moveSounds({ inputs }) {
  const moved = [];
  function leaveName(_key, value) {
    const notes = ['voices', 'tracks'].find((field) => value?.[field]);
    if (!notes) return value;
    if (!moved.includes(value)) moved.push(value);
    return { name: value.name, [notes]: [], moved: moved.indexOf(value) };
  }
  const stubs = new Map();
  for (const [path, { imports }] of Object.entries(inputs)) {
    if (!imports.some((other) => other.path === VOICES)) continue;
    const exported = Object.entries(await import(pathToFileURL(path)));
    const lines = exported.map(
      ([name, value]) => `export const ${name} = ${JSON.stringify(value, leaveName)};`,
    );
    stubs.set(resolve(path), lines.join('\n'));
  }
  return (path, contents) =>
    path === LIST
      ? contents.replace('= [];', () => `= ${JSON.stringify(moved)};`)
      : (stubs.get(path) ?? contents);
}
