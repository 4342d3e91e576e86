/** The marks of degree go before any form of an adjective or an adverb, and would triple its table. */
import type { AffixRule, Affixes } from '../../affixes';

const degree = (name: string, prefix: string, feats: string): AffixRule => ({
  name,
  makes: 'word',
  addedTo: ['plain'],
  isPrefix: true,
  forms: [[prefix, '']],
  feats,
});

export const affixes: Affixes = {
  whole: ['word'],
  rules: [degree('comparative', 'по-', 'Degree=Cmp'), degree('superlative', 'най-', 'Degree=Sup')],
  ends: { plain: { wordClasses: ['ADJ', 'ADV'], takes: () => true, isInflected: true } },
};
