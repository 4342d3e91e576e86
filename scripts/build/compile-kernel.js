import { basename } from 'node:path';
import asc from 'assemblyscript/asc';

/** The caller collects garbage between calls, so the loops have no bookkeeping for it. */
const RUNTIME = '--runtime minimal --exportRuntime --bindings raw';
/** Warning 112 is about vectors that cross into JavaScript, and none do. */
const VECTORS = '--enable simd --disableWarning 112';

/** `bindings` is a module that copies arguments in and results out. With `isChecked`, an index past an array's end throws. */
export async function compileKernel(entry, isChecked = false) {
  const files = {};
  const checks = `--uncheckedBehavior ${isChecked ? 'never' : 'always'}`;
  const { error, stderr } = await asc.main(
    [entry, ...`${RUNTIME} ${VECTORS} ${checks} -O3 -o kernel.wasm`.split(' ')],
    { writeFile: (name, contents) => void (files[basename(name)] = contents) },
  );
  if (error) throw new Error(stderr.toString(), { cause: error });
  return { wasm: files['kernel.wasm'], bindings: files['kernel.js'], types: files['kernel.d.ts'] };
}
