import { type AssetFiles, EFFECTS_FOLDER, STACK_PATH } from '../../../assets/asset-bundle.ts';
import type { Edits } from '../../../assets/asset-paths.ts';
import { MOST_EFFECTS, readStack } from '../../../assets/effect-stack.ts';

export const NEW_EFFECT = `// Runs once for every pixel. Change anything, or paste a shader from Shadertoy.
uniform float wobble; // 0 to 10 = 2
uniform vec3 tint;    // #ffd9a0

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
  vec2 uv = fragCoord / iResolution.xy; // 0 to 1, from the bottom left
  uv.x += sin(uv.y * 20.0 + iTime * 3.0) * wobble / 500.0;

  vec3 colour = texture(iChannel0, uv).rgb; // the game's picture
  fragColor = vec4(colour * tint, 1.0);
}
`;

export const effectPath = (name: string): string => `${EFFECTS_FOLDER}${name}.glsl`;

/** Undefined for any other file. */
export function effectName(path: string): string | undefined {
  return path.startsWith(EFFECTS_FOLDER) && path.endsWith('.glsl')
    ? path.slice(EFFECTS_FOLDER.length, -'.glsl'.length)
    : undefined;
}

/** A stack that cannot be read is reported by the display, and replaced at the next change. */
export function stackOf(files: AssetFiles): string[] {
  try {
    return readStack(files);
  } catch {
    return [];
  }
}

export const formatStack = (names: readonly string[]): string =>
  `${JSON.stringify(names.slice(0, MOST_EFFECTS))}\n`;

export const withStack = (names: readonly string[]): Edits => ({ [STACK_PATH]: formatStack(names) });

export function switchEffect(files: AssetFiles, name: string, isOn: boolean): Edits {
  const stack = stackOf(files);
  if (stack.includes(name) === isOn) return {};
  return withStack(isOn ? [...stack, name] : stack.filter((other) => other !== name));
}

/** Taking back a new effect removes its file, so it has to leave the stack too. */
export function switchOffIfNew(
  { files, served }: Record<'files' | 'served', AssetFiles>,
  path: string,
): Edits {
  const effect = effectName(path);
  return effect && !(path in served) ? switchEffect(files, effect, false) : {};
}

/** What was typed, as a file's name that is not yet taken. */
export function freeEffectName(files: AssetFiles, typed: string): string {
  const stem =
    typed
      .toLowerCase()
      .replace(/\.\w+$/, '')
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 40) ?? 'my-effect';
  let name = stem;
  for (let copy = 2; effectPath(name) in files; copy++) name = `${stem}-${copy}`;
  return name;
}
