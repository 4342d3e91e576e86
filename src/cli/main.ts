import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { EncodingError, messageOf } from '../ptd/errors';
import { addAlgebra } from './commands/algebra';
import { addAlign } from './commands/align';
import { addCompare } from './commands/compare';
import { addConvert } from './commands/convert';
import { addFilter } from './commands/filter';
import { addGloss } from './commands/gloss';
import { addQuery } from './commands/query';
import { addRun } from './commands/run';
import { addServe } from './commands/serve';
import { addStats } from './commands/stats';
import { addTerms } from './commands/terms';
import { translateArguments } from './nat-ptd';
import { tell } from './terminal';
import { UsageError } from './usage-error';

const program = new Command('ptd')
  .description('Look up, convert and combine probabilistic translation dictionaries.')
  .version(version)
  .exitOverride();
for (const add of [
  addServe,
  addQuery,
  addStats,
  addConvert,
  addAlgebra,
  addFilter,
  addCompare,
  addRun,
  addAlign,
  addTerms,
  addGloss,
])
  add(program);

// `ptd … | head` closes the pipe, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') process.stderr.write(`ptd: ${error.message}\n`);
  process.exit(error.code === 'EPIPE' ? 0 : 1);
});

async function main(): Promise<void> {
  await program.parseAsync(translateArguments(process.argv.slice(2)), { from: 'user' });
}

main().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
    return;
  }
  const hint =
    error instanceof EncodingError ? '; name its encoding, as in --encoding windows-1252' : '';
  tell(`ptd: ${messageOf(error)}${hint}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
});
