/** Languages without a pack, of which the aligner knows a little. */
import type { Descriptor } from '../descriptor';

export const others: readonly Descriptor[] = [
  { tag: 'ca', stemmer: { algorithm: 'catalan' }, joins: /(?<=^[dlmnst]['’])/iu },
  { tag: 'eu', stemmer: { algorithm: 'basque' } },
  { tag: 'ga', stemmer: { algorithm: 'irish' } },
  { tag: 'hy', stemmer: { algorithm: 'armenian' } },
  { tag: 'nb', stemmer: { algorithm: 'norwegian' } },
  { tag: 'nn', stemmer: { algorithm: 'norwegian' } },
  { tag: 'no', stemmer: { algorithm: 'norwegian' } },
  { tag: 'ro', stemmer: { algorithm: 'romanian' } },
  { tag: 'sl', stemmer: { algorithm: 'slovene' } },
  { tag: 'ta', stemmer: { algorithm: 'tamil' } },
];
