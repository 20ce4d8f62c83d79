import { ChangeSet } from '../../src/tools/workshop/changes/change-set.ts';

/** A browser's storage, shared by tabs. A tab hears of another's work only when the test calls its `sync`. */
export class FakeBrowser {
  stored = { changes: {}, backups: {} };
  isFull = false;
  served;

  constructor(served = {}) {
    this.served = served;
  }

  async update(modify) {
    await Promise.resolve();
    if (this.isFull) throw new Error('full');
    this.stored = structuredClone(modify(structuredClone(this.stored)));
    return structuredClone(this.stored);
  }

  async openTab() {
    const heard = { conflicts: [], error: undefined };
    const tab = new ChangeSet(this, () => this.served, {
      changed() {},
      conflicted: (assets) => heard.conflicts.push(...assets),
      stored: (error) => (heard.error = error),
    });
    await tab.sync();
    return Object.assign(tab, { heard });
  }
}

/** The contents of every backup, sorted. */
export const backedUp = ({ backups }) =>
  Object.values(backups)
    .flatMap(({ changes }) => Object.values(changes).map(({ content }) => content))
    .sort();

/** Stands in for the dialog. It takes the default of every choice that `answers` leaves out. */
export function answering(answers = {}) {
  const ask = async ({ choices }) => {
    ask.choices.push(...choices);
    return {
      ...Object.fromEntries(choices.map(({ subject, options }) => [subject, Object.keys(options)[0]])),
      ...answers,
    };
  };
  return Object.assign(ask, { choices: [] });
}
