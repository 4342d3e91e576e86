/** A field's text, with a line end for each break and block. Its entities are left as they are. */
export function withoutTags(html: string): string {
  return html
    .replace(/<(style|script|rt|rp)\b[^<>]*>[^<]*/gi, '')
    .replace(/<\/?(br|div|p|li|hr|tr)\b[^<>]*>/gi, '\n')
    .replace(/<\/?[a-z][^<>]*>/gi, '');
}
