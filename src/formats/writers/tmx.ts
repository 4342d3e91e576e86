import type { InlineCode, Segment } from '../../memory/segment';
import type { Languages } from '../../ptd/languages';
import { escapeXml } from '../../text/xml';

/** One of TMX's own codes, whole and well formed. */
const OWN_CODE =
  /^<(?:(bpt|ept)(?=[^>]* i=")|(ph))(?: (?:i|x|type)="\w*")*>(?:[^<&]|&(?:lt|gt|amp|quot|apos);)*<\/\1\2>$/;

const codeText = ({ markup }: InlineCode): string =>
  OWN_CODE.test(markup) ? markup : `<ph>${escapeXml(markup)}</ph>`;

function segmentText({ text, codes = [] }: Segment): string {
  const places = [0, ...codes.map(({ at }) => at)];
  return places
    .map(
      (start, i) => (i ? codeText(codes[i - 1]) : '') + escapeXml(text.slice(start, places[i + 1])),
    )
    .join('');
}

/** TMX 1.4. A language that is not known is written as undetermined. */
export function* tmxText(
  pairs: Iterable<readonly Segment[]>,
  { from, to }: Languages,
): Iterable<string> {
  const tags = [from ?? 'und', to ?? 'und'];
  yield `<?xml version="1.0" encoding="UTF-8"?>\n<tmx version="1.4">\n`;
  yield `<header creationtool="Pocket PTD" creationtoolversion="1" segtype="sentence" o-tmf="ptd" adminlang="en" srclang="*all*" datatype="plaintext"/>\n<body>\n`;
  for (const pair of pairs) {
    const variants = pair.map(
      (segment, side) =>
        `<tuv xml:lang="${escapeXml(segment.variety ?? tags[side])}"><seg>${segmentText(segment)}</seg></tuv>`,
    );
    yield `<tu>${variants.join('')}</tu>\n`;
  }
  yield '</body>\n</tmx>\n';
}
