import { parseLanguageTag } from '../../text/language-tags';
import { xmlRoot } from '../../text/xml';
import { SegmentText } from './segment-text';
import { SKIPPED_UNITS, type SignedCorpusReader, type Variant } from './unit';
import { takeWordfastCodes } from './wordfast-codes';
import { xmlUnits } from './xml-units';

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
      let versions = 0;
      let isWordfast = false;
      return {
        open(name, attributes) {
          if (name === 'header') isWordfast = /wordfast/i.test(attributes.creationtool ?? '');
          if (name === 'tu') {
            sink.start();
            [variants, segment, id, versions] = [[], null, attributes.tuid, 0];
          } else if (segment) segment.open(name, attributes);
          else if (name === 'header') source = languageOf(attributes.srclang);
          else if (name === 'tuv') language = languageOf(attributes['xml:lang'] ?? attributes.lang);
          else if (name === 'seg') segment = new SegmentText();
        },
        text: (text) => segment?.add(text),
        close(name) {
          if (name === 'tuv') versions++;
          if (name === 'tu') {
            const lacksSegment = variants.length < Math.min(2, versions);
            sink.emit(variants, id, lacksSegment ? SKIPPED_UNITS.noSegment : undefined);
          }
          if (name !== 'seg' || !segment) return segment?.close(name);
          // The source language goes first, which makes it the one offered first.
          variants[language === source && variants[0]?.language !== source ? 'unshift' : 'push']({
            language,
            ...(isWordfast ? takeWordfastCodes(segment.segment) : segment.segment),
          });
          segment = null;
        },
      };
    }),
};
