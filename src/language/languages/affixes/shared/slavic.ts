/** A table has one form of each participle and comparative. They decline as adjectives do. */
import type { AffixRule, Affixes } from '../../../affixes';

/** From a dictionary form's ending to the others, with spaces between them. */
export const formsOf = (endings: Readonly<Record<string, string>>): AffixRule['forms'] =>
  Object.entries(endings).flatMap(([base, list]) =>
    list.split(' ').map((written) => [written, base] as const),
  );

export const declined = (
  endings: Readonly<Record<string, string>>,
  ...further: string[]
): AffixRule => ({
  name: 'declined',
  makes: 'word',
  addedTo: ['participle', 'comparative', ...further],
  forms: formsOf(endings),
  share: 0.5,
});

export const superlative = (prefix: string): AffixRule => ({
  name: 'superlative',
  makes: 'superlative',
  addedTo: ['comparative'],
  isPrefix: true,
  forms: [[prefix, '']],
  feats: 'Degree=Sup',
  share: 0.8,
});

export const SLAVIC_ENDS: Affixes['ends'] = {
  participle: {
    wordClasses: ['VERB'],
    takes: ({ feats }) => /VerbForm=Part/.test(feats) && !/Number/.test(feats),
    isInflected: true,
  },
  comparative: {
    wordClasses: ['ADJ', 'ADV'],
    takes: ({ feats }) => feats === 'Degree=Cmp',
    isInflected: true,
  },
};
