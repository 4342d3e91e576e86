import { baseLanguage, type Languages } from '../ptd/languages';

export interface Starter {
  readonly id: string;
  readonly language: string;
  /** Among the app's own files. */
  readonly file: string;
  /** Its context model, which is fetched only on request. */
  readonly contextFile?: string;
}

/** Each is English and one other language. The first is the default. */
export const STARTERS: readonly Starter[] = ['pt', 'es', 'fr', 'de', 'it', 'cs'].map(
  (language) => ({
    id: `starter-en-${language}`,
    language,
    file: `starters/en-${language}.ptd.gz`,
    contextFile: ['pt', 'cs'].includes(language)
      ? `starters/context/en-${language}.ptd.gz`
      : undefined,
  }),
);

export function starterFor(tags: readonly string[]): Starter {
  const fitting = tags.flatMap((tag) =>
    STARTERS.filter(({ language }) => language === baseLanguage(tag)),
  );
  return fitting[0] ?? STARTERS[0];
}

/** Which side of which of these starters has the everyday words of a pair: any one's English, or else its other language. */
export function generalSide(
  { from, to }: Languages,
  starters: readonly Starter[],
): { starter: Starter; side: number } | undefined {
  const pair = [from, to].map(baseLanguage);
  const starter = starters.find(({ language }) => pair.includes(language));
  if (pair.includes('en') && starters.length) return { starter: starter ?? starters[0], side: 0 };
  return starter && { starter, side: 1 };
}
