import { parseLanguageTag } from '../../text/language-tags';
import { xmlRoot } from '../../text/xml';
import type { SignedCorpusReader, Variant } from './unit';
import { SegmentText, xmlUnits } from './xml-units';

export const tmxReader: SignedCorpusReader = {
  id: 'tmx',
  label: 'TMX',
  recognises: (_, text) => xmlRoot(text) === 'tmx',
  read: ([file], context) =>
    xmlUnits(file, context, (sink) => {
      const tags = new Map<string, string | null>();
      const languageOf = (tag = ''): string | null =>
        (tags.has(tag) ? tags : tags.set(tag, parseLanguageTag(tag))).get(tag) ?? null;
      let variants: Variant[] = [];
      let id: string | undefined;
      let source: string | null = null;
      let language: string | null = null;
      let segment: SegmentText | null = null;
      return {
        open(name, attributes) {
          if (name === 'tu') {
            sink.start();
            [variants, segment, id] = [[], null, attributes.tuid];
          } else if (segment) segment.open(name, attributes);
          else if (name === 'header') source = languageOf(attributes.srclang);
          else if (name === 'tuv') language = languageOf(attributes['xml:lang'] ?? attributes.lang);
          else if (name === 'seg') segment = new SegmentText();
        },
        text: (text) => segment?.add(text),
        close(name) {
          if (name === 'tu') sink.emit(variants, id);
          if (name !== 'seg' || !segment) return segment?.close(name);
          // The source language goes first, which makes it the one offered first.
          variants[language === source && variants[0]?.language !== source ? 'unshift' : 'push']({
            language,
            ...segment.segment,
          });
          segment = null;
        },
      };
    }),
};
