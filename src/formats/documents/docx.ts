/** Word's docx. */
import { readHead } from '../../io/input-file';
import { prefixed, relationshipsOf, type Parts } from '../../io/package-parts';
import type { Attributes } from '../../io/xml';
import { LIMITS } from '../../ptd/limits';
import { tooLong } from './document';
import { HidingStyles, partParagraphs, type Dialect } from './office';

const isOn = (attributes: Attributes): boolean =>
  !/^(0|false|off)$/.test(prefixed(attributes, 'val') ?? '');

function dialectWith(styles: HidingStyles): Dialect {
  return {
    texts: ['t'],
    skipped: ['del', 'moveFrom', 'Fallback', 'rt', 'pPr'],
    characters: new Map(
      Object.entries({ tab: ' ', ptab: ' ', br: '\n', cr: '\n', noBreakHyphen: '-' }),
    ),
    format(attributes, open) {
      const { name } = open[open.length - 1];
      // Properties stand in an `rPr` or `pPr` of the run, paragraph or style that they are about.
      const owner = open.at(-3);
      if (name === 'style') styles.start(prefixed(attributes, 'styleId'));
      else if (name === 'basedOn') styles.current.parent = prefixed(attributes, 'val');
      else if (name === 'vanish' && owner?.name === 'style')
        styles.current.hides = isOn(attributes);
      else if (name === 'vanish' && owner?.name === 'r') owner.isHidden = isOn(attributes);
      else if (owner && (name === 'rStyle' || name === 'pStyle'))
        owner.isHidden = styles.hides(prefixed(attributes, 'val')) ?? owner.isHidden;
      // The paragraph's own mark was deleted.
      else if (name === 'del' && owner?.name === 'pPr' && open.length > 3)
        open[open.length - 4].runsOn = true;
    },
  };
}

/** The body, the notes, and then each different header and footer. Undefined for a package of another kind. */
export async function docxParagraphs(parts: Parts): Promise<string[] | undefined> {
  const main =
    (await relationshipsOf(parts)).find(({ kind }) => kind === 'officeDocument')?.path ??
    'word/document.xml';
  const body = parts.get(main);
  // Workbooks and presentations have a main part too.
  if (!body || !/<(\w+:)?document[\s>]/.test(new TextDecoder().decode(await readHead(body))))
    return undefined;
  const listed = await relationshipsOf(parts, main);
  const related = listed.length
    ? listed
    : [...parts.keys()].map((path) => ({ path, kind: /^word\/(\D+)\d*\.xml$/.exec(path)?.[1] }));

  const dialect = dialectWith(new HidingStyles());
  let length = 0;
  async function read(...kinds: string[]): Promise<string[]> {
    const found: string[][] = [];
    for (const { path } of kinds.flatMap((kind) => related.filter((each) => each.kind === kind))) {
      const paragraphs = await partParagraphs(parts.get(path), dialect);
      if ((length += paragraphs.join('').length) > LIMITS.documentLength) throw tooLong();
      found.push(paragraphs);
    }
    return found.flat();
  }
  await read('styles');
  return [
    ...(await partParagraphs(body, dialect)),
    ...(await read('footnotes', 'endnotes')),
    ...new Set(await read('header', 'footer')),
  ];
}
