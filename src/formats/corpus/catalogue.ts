/** What gettext's PO and MO files have in common. */
import type { LanguageTag } from '../../ptd/languages';
import { parseLanguageTag } from '../../text/language-tags';
import { pluralForm } from './plural-forms';
import type { Unit } from './unit';

/** Names that gettext takes from iconv, and the Encoding Standard knows by others. */
const CHARSETS: Readonly<Record<string, string>> = {
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
  eucjp: 'euc-jp',
  euckr: 'euc-kr',
};

export function charsetIn(header: string): string | undefined {
  const name = /Content-Type:[^\\]{0,60}?charset *= *(?!CHARSET)([\w-]+)/i.exec(header)?.[1];
  const key = name?.toLowerCase() ?? '';
  return Object.hasOwn(CHARSETS, key) ? CHARSETS[key] : name;
}

/** The numbers whose forms stand for the singular and the plural. Two would get a dual. */
const NUMBERS = [1, 3];

/** Follows a catalogue's header, and pairs each message with its translation: singular with singular, plural with plural. */
export class Catalogue {
  private languages: LanguageTag[] = [null, null];
  private forms = [0, 1];

  units(
    ids: readonly string[],
    translations: readonly string[],
    place: Omit<Unit, 'variants'>,
  ): Unit[] {
    if (ids[0] === '') {
      if (place.id === undefined) this.readHeader(translations[0] ?? '');
      return [];
    }
    const forms = ids.length > 1 ? this.forms : [0];
    // Before msgctxt, programs put the context in front: "menu^Open".
    return ids.slice(0, 2).map((id, i) => ({
      variants: [id, translations[forms[i]] ?? ''].map((text, side) => ({
        language: this.languages[side],
        text: text.replace(/^[\w ]{1,30}\^(?=\p{L})/u, ''),
      })),
      ...place,
    }));
  }

  private readHeader(header: string): void {
    this.languages = ['X-Source-Language', 'Language'].map((name) =>
      parseLanguageTag(new RegExp(`^${name}: *([\\w-]+)`, 'im').exec(header)?.[1] ?? ''),
    );
    this.forms = NUMBERS.map((n) => pluralForm(header, n));
  }
}
