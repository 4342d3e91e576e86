/** The names that an item's tables are stored under. Only `entries` cannot be computed again. */
export const TABLES = {
  entries: (side: number): string => `entries/${side}`,
  spellings: (side: number): string => `spellings/${side}`,
  estimatedReverse: 'estimated-reverse',
} as const;
