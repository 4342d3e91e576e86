import { parseLanguageTag } from '../../text/language-tags';
import { xmlRoot } from '../../text/xml';
import type { SignedCorpusReader } from './unit';
import { SegmentText, xmlUnits } from './xml-units';

/** What these hold is suggestions and earlier versions, not the translation. */
const ASIDES = new Set([
  'alt-trans',
  'matches',
  'ignorable',
  'header',
  'historical-unit',
  'minorversions',
  'insertedmatch',
  'glossary',
]);
const SIDES = new Set(['source', 'seg-source', 'target']);

/** A side's whole text, and the segments that Trados and others mark in it, by `mid`. */
interface Content {
  readonly whole: SegmentText;
  readonly segments: Map<string, SegmentText>;
}

export const xliffReader: SignedCorpusReader = {
  id: 'xliff',
  label: 'XLIFF',
  recognises: (_, text) => xmlRoot(text) === 'xliff',
  read: ([file], context) =>
    xmlUnits(file, context, (sink) => {
      let languages: (string | null)[] = [null, null];
      let contents = new Map<string, Content>();
      let current: Content | null = null;
      /** For each open element inside a side, the segment that it is in. */
      let open: (SegmentText | undefined)[] = [];
      let hidden = 0;
      /** Of the unit, and in XLIFF 2 of the segment in it. */
      let [unitId, segmentId]: (string | undefined)[] = [];
      const emit = (part: string | undefined, ...texts: (SegmentText | undefined)[]): void =>
        sink.emit(
          texts.map((each, i) => ({ language: languages[i], text: '', ...each?.segment })),
          [unitId, part].filter(Boolean).join('/') || undefined,
        );

      return {
        open(name, attributes) {
          const isUnit = name === 'trans-unit' || name === 'segment';
          if (hidden > 0 || (current ? attributes.mtype === 'x-sdl-deleted' : ASIDES.has(name)))
            hidden++;
          else if (name === 'unit') unitId = attributes.id;
          else if (isUnit) {
            if (name === 'segment') segmentId = attributes.id;
            else unitId = attributes.id;
            sink.start();
            [contents, current] = [new Map(), null];
          } else if (current) {
            const segment = attributes.mtype === 'seg' ? new SegmentText() : open.at(-1);
            if (segment && attributes.mtype === 'seg')
              current.segments.set(attributes.mid ?? '', segment);
            open.push(segment);
            current.whole.open(name, attributes);
            segment?.open(name, attributes);
          } else if (SIDES.has(name)) {
            contents.set(name, (current = { whole: new SegmentText(), segments: new Map() }));
            open = [];
            const side = Number(name === 'target');
            languages[side] ??= parseLanguageTag(attributes['xml:lang'] ?? '');
          } else if (attributes.srcLang ?? attributes['source-language']) {
            const tags = [
              attributes.srcLang ?? attributes['source-language'],
              attributes.trgLang ?? attributes['target-language'],
            ];
            languages = tags.map((tag = '') => parseLanguageTag(tag));
          }
        },
        text(text) {
          if (hidden > 0) return;
          current?.whole.add(text);
          if (current) open.at(-1)?.add(text);
        },
        close(name) {
          if (hidden > 0) hidden--;
          else if (current && open.length) {
            current.whole.close(name);
            open.pop()?.close(name);
          } else if (current) current = null;
          else if (name === 'trans-unit' || name === 'segment') {
            const [segmented, target] = [contents.get('seg-source'), contents.get('target')];
            if (segmented?.segments.size && target?.segments.size)
              for (const [id, source] of segmented.segments)
                emit(id, source, target.segments.get(id));
            else emit(segmentId, (contents.get('source') ?? segmented)?.whole, target?.whole);
          }
        },
      };
    }),
};
