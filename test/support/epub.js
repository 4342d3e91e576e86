import { zipSync } from 'fflate';

export const page = (body) =>
  `<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><head><title/><script src="a.js"/></head><body>${body}</body></html>`;

export const item = (id, href, rest = 'media-type="application/xhtml+xml"') =>
  `<item id="${id}" href="${href}" ${rest}/>`;

/** `pages` has each page's body by its name, in the spine's order. `files` are added from the zip's root. */
export function epub(pages, { nav, metadata = '', manifest, spine, files } = {}) {
  const names = Object.keys(pages);
  manifest ??= names.map((name) => item(name, encodeURI(name))).join('');
  spine ??= names.map((name) => `<itemref idref="${name}"/>`).join('');
  const all = {
    mimetype: 'application/epub+zip',
    'META-INF/container.xml':
      '<container><rootfiles><rootfile full-path="OPS/book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>',
    'OPS/book.opf': `<package><metadata>${metadata}</metadata><manifest>${manifest}${nav ? item('nav', 'toc/nav.xhtml', 'properties="scripted nav"') : ''}</manifest><spine>${spine}</spine></package>`,
    ...(nav && { 'OPS/toc/nav.xhtml': page(nav) }),
    ...Object.fromEntries(names.toSorted().map((name) => [`OPS/${name}`, page(pages[name])])),
    ...files,
  };
  return zipSync(
    Object.fromEntries(
      Object.entries(all).flatMap(([name, content]) =>
        content === undefined ? [] : [[name, new Uint8Array(Buffer.from(content))]],
      ),
    ),
  );
}
