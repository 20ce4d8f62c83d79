// What the workshop's Content tab must be told about Heist's rows, beyond their schemas.
import type { Content, Row } from '../../engine/content/content.ts';
import { type Meeting, type RowSupport, roomAround } from '../workshop.ts';
import { RESERVED_NAMES, tablesOf } from './sim/content/compile.ts';
import type { GuardRow } from './sim/content/guard-row.ts';

/** Braziers light it, and there is a key in case there is a cage. */
const room = (...middle: string[]): string[] =>
  roomAround(middle, { floor: '_', wall: 'x', start: '@', corners: ['&', 'k', '&', '>'] });

function meet(table: string, name: string, content: Content): Meeting | undefined {
  const { guards, gadgets, gear } = tablesOf(content);
  const [guard, gadget] = [guards, [...gadgets, ...gear]].map(
    (rows) => rows.find((row) => row.name === name)?.symbol,
  );
  const text = content.maps.rooms.find((map) => map.name === name)?.text;
  if (table === 'guards' && guard)
    return {
      note: 'In a lit hall, with places to hide.',
      rows: room('0__&__', '"_____', `"___${guard}_`, '"_____', '=__~~_'),
    };
  if ((table === 'gadgets' || table === 'gear') && gadget)
    return {
      note: 'It lies a step away, with a guard to try it on.',
      rows: room('___#___&', '___#____', `${gadget}__"__${guards[0].symbol}_`, '___#____', '___#___0'),
    };
  const floorRows = table === 'fixtures' || table === 'conditions' ? tablesOf(content)[table] : [];
  const symbol = floorRows.find((row) => row.name === name)?.symbol;
  if (symbol)
    return {
      note: 'In a hall with two guards. A trapdoor, a banquet and a flood work only in a run.',
      rows: room(
        `___#__${guards[0].symbol}&`,
        '___#____',
        `_${symbol}_"____`,
        '___#____',
        `0__#__${guards[0].symbol}_`,
      ),
    };
  if (table !== 'rooms' || text === undefined) return undefined;
  const lines = text
    .toLowerCase()
    .split('\n')
    .map((line) => line.trim().replaceAll('?', '$'));
  return {
    note: 'You start beside it.',
    rows: room(...lines.filter((line) => line && !/:|^deepfuse/.test(line))),
  };
}

export const ROW_SUPPORT: RowSupport = {
  reservedNames: Object.values(RESERVED_NAMES).flat(),
  // The guard who holds the key is never dealt, so a copy of him gives it up.
  dealt(_table, row): Row {
    const { holdsKey, ...traits } = (row.traits ?? {}) as Partial<GuardRow['traits']>;
    return { ...row, ...(holdsKey && { traits }), ...(row.firstDepth === 0 && { firstDepth: 2 }) };
  },
  meet,
};
