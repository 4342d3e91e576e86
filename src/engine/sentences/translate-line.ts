import { UNCHECKED } from '../../lookup/strong';
import { joinLine } from '../../translate/writing/write-out';
import type { ShownSentence, TextTranslator } from './translate-text';

export interface TranslatedLine {
  readonly source: string;
  readonly text: string;
  readonly caveat?: string;
  readonly sentences: readonly ShownSentence[];
}

export async function translateLine(
  translator: TextTranslator,
  source: string,
): Promise<TranslatedLine> {
  const sentences: ShownSentence[] = [];
  for (const sentence of translator.sentencesIn(source))
    sentences.push(await translator.translate(sentence));
  const text = joinLine(sentences.map((each) => each.text));
  const caveat = sentences.some((each) => each.phrasebook?.length) ? UNCHECKED : undefined;
  return { source, text, caveat, sentences };
}
