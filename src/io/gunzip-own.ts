/**
 * Unzips one of the app's own files, which have one member, with the platform's quick decoder.
 * Import it as `#gunzip-own`: the command has Node's in its place.
 */
export async function gunzipOwn(file: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new Blob([file]).stream().pipeThrough(new DecompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
