import type { Attributes } from '../../io/xml';
import { parseLanguageTag } from '../../text/language-tags';
import { xmlRoot } from '../../text/xml';
import { SegmentText } from './segment-text';
import { SKIPPED_UNITS, type SignedCorpusReader } from './unit';
import { isDeleted, isUnfinished, isUnfinishedInTrados } from './xliff-states';
import { xmlUnits } from './xml-units';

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
const isAside = (name: string, { restype }: Attributes): boolean =>
  ASIDES.has(name) || restype === 'x-gettext-domain-header';
const SIDES = new Set(['source', 'seg-source', 'target']);

/** A side's whole text, and the segments that Trados and others mark in it, by `mid`. */
interface Content {
  readonly attributes: Attributes;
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
      let unit: Attributes = {};
      /** The segments that Trados has not finished, by `mid`. */
      const drafts = new Set<string | undefined>();
      const originals = new Map<string, string>();
      let originalId: string | undefined;
      function emit(part: string | undefined, ...texts: (SegmentText | undefined)[]): void {
        const variants = texts.map((each, i) => ({
          language: languages[i],
          text: '',
          ...each?.segment,
        }));
        const isDoubtful =
          drafts.has(part) || isUnfinished(unit, contents.get('target')?.attributes);
        sink.emit(
          variants,
          [unitId, part].filter(Boolean).join('/') || undefined,
          isDoubtful && variants[1].text ? SKIPPED_UNITS.unapproved : undefined,
        );
      }

      return {
        open(name, attributes) {
          const isUnit = name === 'trans-unit' || name === 'segment';
          if (hidden > 0 || (current ? isDeleted(attributes) : isAside(name, attributes))) hidden++;
          else if (name === 'unit') {
            unitId = attributes.id;
            originals.clear();
          } else if (isUnit) {
            if (name === 'segment') segmentId = attributes.id;
            else unitId = attributes.id;
            sink.start();
            [contents, current, unit] = [new Map(), null, attributes];
            drafts.clear();
          } else if (current) {
            const segment = attributes.mtype === 'seg' ? new SegmentText() : open.at(-1);
            if (segment && attributes.mtype === 'seg')
              current.segments.set(attributes.mid ?? '', segment);
            open.push(segment);
            current.whole.open(name, attributes);
            segment?.open(name, attributes);
          } else if (SIDES.has(name)) {
            contents.set(
              name,
              (current = { attributes, whole: new SegmentText(originals), segments: new Map() }),
            );
            open = [];
            const side = Number(name === 'target');
            languages[side] ??= parseLanguageTag(attributes['xml:lang'] ?? '');
          } else if (name === 'data') originalId = attributes.id;
          else if (name === 'seg') {
            // The `mid` of a split segment spells its space as XML names do.
            if (isUnfinishedInTrados(attributes))
              drafts.add(attributes.id?.replace(' ', '_x0020_'));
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
          if (originalId) originals.set(originalId, text);
          current?.whole.add(text);
          if (current) open.at(-1)?.add(text);
        },
        close(name) {
          originalId = undefined;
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
