/** The text of one entry. */
import type { Article } from '../../../formats/articles';
import { genderName } from '../../../language/articles';
import type { Figures, ShownTranslation } from '../../../lookup/answer';
import { meaningText } from '../../../lookup/facts';
import type { Senses } from '../../../lookup/senses';
import { MODEL_WRITTEN, shownMeanings } from '../../../lookup/strong';
import { formatPercent, formatWholePercent } from '../../../text/numbers';

export interface FullEntry extends Partial<Omit<Senses, 'senses'>> {
  readonly figures: Figures;
  readonly translations: readonly ShownTranslation[];
  /** About the pairs that are forbidden, a line each. */
  readonly warnings: readonly string[];
}

const line = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

function meaningsOf(entry: FullEntry): string[] {
  const { kind, figures, translations } = entry;
  if (!kind)
    return translations.map(({ word, p, note }) =>
      line(word, figures === 'own' && `(${formatPercent(p)})`, note && `– ${note}`),
    );
  return shownMeanings(entry, translations).map((meaning) =>
    line(
      meaningText(meaning),
      meaning.share !== undefined && `– ${formatWholePercent(meaning.share)}`,
    ),
  );
}

export function articleOf(entry: FullEntry): Article {
  const { reading, latin, sound, gender, translations, warnings } = entry;
  const isNoun = translations.some(({ wordClass }) => wordClass === 'NOUN');
  return {
    reading,
    latin,
    sound,
    gender: isNoun && gender ? genderName(gender) : undefined,
    meanings: meaningsOf(entry),
    remarks: [...warnings, ...(translations.some(({ isSign }) => isSign) ? [MODEL_WRITTEN] : [])],
  };
}
