import type { About } from '../ptd/item';
import type { Languages } from '../ptd/language';
import type { Statistics } from '../ptd/statistics';

export interface StoredDirection {
  readonly hash: string;
  readonly statistics: Statistics;
}

/** What follows from an item's dictionaries, and is replaced with them. */
export interface StoredContent {
  /** Its pages are stored under this id, which is never used again. */
  readonly contentId: string;
  readonly indexVersion: number;
  readonly bytes: number;
  readonly directions: readonly StoredDirection[];
}

export interface StoredItem extends StoredContent {
  /** Stays the same when the content is rebuilt. */
  readonly id: string;
  readonly about: About;
  /** Of the first direction. */
  readonly languages: Languages;
  readonly enabled: boolean;
  /** Lower comes first. */
  readonly position: number;
}

export interface Settings {
  /** The direction last chosen for look-up. */
  readonly pair: Languages | null;
  readonly keepsHistory: boolean;
  /** A starter was installed once; deleting it must not bring it back. */
  readonly hadStarter: boolean;
}

/** A starred or recent word. It keeps its translation, so it still reads when its item is gone. */
export interface SavedWord extends Languages {
  readonly itemId: string;
  readonly itemName: string;
  readonly side: number;
  readonly word: string;
  readonly translation: string;
  readonly time: number;
}

export type WordListName = 'stars' | 'history';

/** What a person decided, as against what can be computed again. */
export interface Personal extends Readonly<Record<WordListName, readonly SavedWord[]>> {
  readonly settings: Settings;
}

export const DEFAULT_SETTINGS: Settings = { pair: null, keepsHistory: true, hadStarter: false };

/** Tabs and workers hear of each other's changes here. */
export const CHANGES_CHANNEL = 'pocket-ptd/changes';
