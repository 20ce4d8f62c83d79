// What both `deepfuse bench` and the `?bench` page run. To add a case, put a file in cases/ that exports `CASES`.

import type { ModeDefinition } from '../../modes/mode-definition.ts';
import { type Case, type CaseSource, GROUPS } from './case.ts';
import * as caseFiles from './case-files.ts';

export function allCases(definitions: readonly ModeDefinition[]): Case[] {
  return Object.values<CaseSource>(caseFiles)
    .flatMap((source) => (typeof source === 'function' ? source(definitions) : source))
    .sort((a, b) => GROUPS.indexOf(a.group) - GROUPS.indexOf(b.group));
}
