/** The names that an item's tables are stored under. Only `entries` and `notes` cannot be computed again. */
export const TABLES = {
  entries: (side: number): string => `entries/${side}`,
  spellings: (side: number): string => `spellings/${side}`,
  notes: 'notes',
  estimatedReverse: 'estimated-reverse',
} as const;
