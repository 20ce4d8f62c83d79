// Starts the game that a file's header describes, by the rules that the file was played with.

import * as v from 'valibot';
import { fault } from '../../core/fault.ts';
import { InputError, messageOf, NewerFileError, quote } from '../../core/input-error.ts';
import { between, type Limits } from '../columns/constraints.ts';
import { CONTENT, type Content } from '../content/content.ts';
import { withContent, withoutPack } from '../content/with-content.ts';
import type { Game } from '../game.ts';
import { type Mode, type Rules, TURN_BASED } from '../mode.ts';
import { startAgain } from '../replay/replay.ts';
import { changeRules } from '../rule-changes.ts';
import { resolveSetup, rulesFor } from '../setup.ts';
import type { Header } from './header.ts';

/** Most rules end up in a column of 16 bits. */
const USUAL_LIMITS = between(0, 65_535);

/** The stored table, in the shape of today's: a rule that is new, or of another kind now, has today's value. */
function mergeRules(today: unknown, stored: unknown): unknown {
  // A text rule, such as a board's name, is set from the setup's options, so the stored one is not needed.
  if (typeof stored !== typeof today || typeof today === 'string' || stored === null) return today;
  if (typeof today !== 'object' || today === null) return stored;
  const merge = (value: unknown, key: string | number): unknown =>
    mergeRules(value, Reflect.get(stored as object, key));
  if (Array.isArray(today)) return today.map(merge);
  return Object.fromEntries(Object.entries(today).map(([key, value]) => [key, merge(value, key)]));
}

/** Refuses a number that differs from today's and is past its limits, before anything is made from it. */
function checkRule(path: string, value: unknown, today: unknown, { least, most }: Limits): void {
  if (value === today || typeof value === 'boolean') return;
  if (typeof value === 'object' && value !== null) {
    for (const [key, part] of Object.entries(value))
      checkRule(`${path}.${key}`, part, Reflect.get(today as object, key), { least, most });
  } else if (!Number.isInteger(value) || Number(value) < least || Number(value) > most)
    throw new InputError(`the rule ${path} is ${value}; it must be a whole number from ${least} to ${most}`);
}

function checkRules(mode: Mode, rules: Rules, today: Rules): void {
  const limits: Record<string, Limits | undefined> = {
    seats: between(today.seats, today.seats),
    ticksPerSecond: today.ticksPerSecond === TURN_BASED ? between(TURN_BASED, TURN_BASED) : between(1, 240),
    timeoutTicks: between(0, 2 ** 30),
    ...mode.ruleLimits,
  };
  for (const [name, value] of Object.entries(rules))
    checkRule(name, value, Reflect.get(today, name), limits[name] ?? USUAL_LIMITS);
}

/** The mode with a file's own content. The pack that is on now, if any, must not change a game made without it. */
function withStoredContent(mode: Mode, stored: Content | undefined): Mode {
  if (!stored) return withoutPack(mode);
  // Both have been through the schema, so their keys are in one order.
  const isSame =
    mode.content && JSON.stringify(stored) === JSON.stringify(v.parse(CONTENT, mode.content.content));
  return isSame ? mode : withContent(mode, stored);
}

export function modeFor({ setup, revision, content }: Header, modes: readonly Mode[]): Mode {
  const mode = modes.find(({ id }) => id === setup.mode);
  if (setup.mode === undefined) throw new InputError('it names no mode');
  if (!mode) throw new NewerFileError(fault('file-newer.mode', { mode: quote(setup.mode) }));
  if (revision > mode.revision)
    throw new NewerFileError(fault('file-newer.revision', { revision, mode: mode.id, most: mode.revision }));
  return withStoredContent(mode, content);
}

/** Starts the game that a header names, for a world to load into. */
export function gameFor(header: Header, mode: Mode, isReplayable: boolean): Game {
  const setup = resolveSetup([mode], header.setup, '');
  const today = mode.rules[setup.rules][setup.difficulty];
  const merged = mergeRules(today, header.rules) as Rules;
  const table = JSON.stringify(merged) === JSON.stringify(today) ? today : merged;
  try {
    checkRules(mode, changeRules(rulesFor(mode, setup, table), header.ruleChanges), rulesFor(mode, setup));
    return startAgain(
      { mode, setup, level: header.level, ruleChanges: header.ruleChanges, table },
      isReplayable,
    );
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`its rules make no game (${messageOf(error)})`);
  }
}
