import type { DocumentFormat } from './documents.ts';
import { EMPTY_PROFILE, mergeProfiles, PROFILE_FORMAT, type Profile, rebaseProfile } from './profile.ts';
import { mergeRecords, RECORDS_FORMAT, type Records, rebaseRecords } from './records.ts';
import { DEFAULT_SETTINGS, rebaseSettings, SETTINGS_FORMAT, type Settings } from './settings.ts';

/** The part of the model that is stored, as three documents. */
export interface PlayerData {
  readonly settings: Settings;
  readonly records: Records;
  readonly profile: Profile;
}

export type DocumentName = keyof PlayerData;

export const NEW_PLAYER: PlayerData = { settings: DEFAULT_SETTINGS, records: {}, profile: EMPTY_PROFILE };

interface DocumentKind<Data> {
  readonly format: DocumentFormat<Data>;
  /** A three-way merge: applies our changes since `base` to what is stored. */
  rebase(base: Data, ours: Data, stored: Data): Data;
  /** The same for the copy that a closing tab left, which may have been written after all, and must not count twice. */
  recover(base: Data, copy: Data, stored: Data): Data;
}

export const DOCUMENTS: { readonly [Name in DocumentName]: DocumentKind<PlayerData[Name]> } = {
  settings: { format: SETTINGS_FORMAT, rebase: rebaseSettings, recover: rebaseSettings },
  records: {
    format: RECORDS_FORMAT,
    rebase: rebaseRecords,
    recover: (_, copy, stored) => mergeRecords(stored, copy),
  },
  profile: {
    format: PROFILE_FORMAT,
    rebase: rebaseProfile,
    recover: (_, copy, stored) => mergeProfiles(stored, copy),
  },
};

export const DOCUMENT_NAMES = Object.keys(DOCUMENTS) as DocumentName[];

export function isDocumentName(key: string | undefined): key is DocumentName {
  return DOCUMENT_NAMES.includes(key as DocumentName);
}
