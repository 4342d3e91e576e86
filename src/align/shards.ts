/** The shards that one thread works on, in its own instance of the kernel. */
import { instantiate } from './built/bindings';
import base64 from './built/wasm.json';

type Kernel = Awaited<ReturnType<typeof instantiate>>;
export type Shards = Pick<Kernel, 'sweep' | 'collect' | 'count' | 'revise' | 'decode'>;
export type Job = Parameters<Kernel['start']>;
export type Bitext = Job[0];
export type Counts = ReturnType<Kernel['revise']>;

let compiled: Promise<WebAssembly.Module> | undefined;

export async function startShards(...job: Job): Promise<Shards> {
  compiled ??= WebAssembly.compile(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
  const kernel = await instantiate(await compiled, { env: {} });
  const tidily =
    <Given, Result>(work: (shard: number, given: Given) => Result) =>
    (shard: number, given: Given): Result => {
      kernel.__collect();
      return work(shard, given);
    };
  kernel.start(...job);
  return {
    sweep: tidily(kernel.sweep),
    collect: tidily(kernel.collect),
    count: tidily(kernel.count),
    revise: tidily(kernel.revise),
    decode: tidily(kernel.decode),
  };
}
