const ENTITIES: Readonly<Record<string, string>> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\r': '&#13;',
};

/** What XML 1.0 cannot hold, even escaped. */
// eslint-disable-next-line no-control-regex -- control characters are what it looks for
export const NOT_XML = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;

export function escapeXml(text: string): string {
  return text.replace(NOT_XML, ' ').replace(/[&<>"\r]/g, (character) => ENTITIES[character]);
}

/** The name of a document's root element, if the text starts as XML does. */
export function xmlRoot(text: string): string | undefined {
  if (!text.trimStart().startsWith('<')) return undefined;
  return /^\s*<(?:[\w.-]+:)?([\w.-]+)[\s>/]/.exec(
    text.replace(/<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>[]*(\[.*?\])?\s*>/gs, ''),
  )?.[1];
}

export function declaredEncoding(text: string): string | undefined {
  const declared = /^\s*<\?xml[^>]*encoding=["']([\w.:-]+)/.exec(text)?.[1];
  // Real UTF-16 has a byte order mark; a declaration that could be read without one is left over from a conversion.
  return declared && !/^utf-?16/i.test(declared) ? declared : undefined;
}
