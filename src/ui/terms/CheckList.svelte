<!-- What a check of terms finds in some segments. -->
<script lang="ts">
  import type { CheckedSegments } from '../../../workers/jobs/text';
  import type { Languages } from '../../ptd/languages';
  import type { Finding, Span } from '../../terminology/check';
  import { commonestFirst } from '../../text/commonest';
  import { exportName } from '../../text/file-name';
  import { languageName } from '../../text/language-tags';
  import { counted, formatCount } from '../../text/numbers';
  import Awaited from '../shared/Awaited.svelte';
  import { download } from '../shared/download';
  import Remarks from '../shared/Remarks.svelte';
  import Word from '../shared/Word.svelte';
  import { JobResult } from '../state/job-result.svelte';
  import { runJob, runningJobs } from '../state/jobs.svelte';
  import { library } from '../state/library.svelte';
  import { reportFailure } from '../state/notices.svelte';
  import { href, keep, kept } from '../state/router.svelte';
  import { searchedIn } from '../state/view';

  const STEP = 50;
  const KINDS = { forbidden: 'Forbidden', missing: 'Missing', inconsistent: 'Inconsistent' };

  interface Props {
    name: string;
    segments: CheckedSegments;
    languages: Languages;
    /** What their file had beside them. */
    remarks?: readonly string[];
  }

  const { name, segments, languages, remarks }: Props = $props();
  const { from, to } = $derived(languages);
  const keptKind = $derived(kept<string>('kind of finding', ''));
  const keptTerm = $derived(kept<string>('term of finding', ''));
  const size = $derived(kept('listed findings', STEP));
  const result = new JobResult('Checking terms', (worker) =>
    worker.call(
      'checkSegments',
      segments,
      languages,
      searchedIn({ ...languages, only: null, isBack: false }, library.items),
    ),
  );

  /** Either filter alone, since the two together often leave nothing. */
  function filter(byKind: string, byTerm: string): void {
    keep('kind of finding', byKind);
    keep('term of finding', byTerm);
  }

  /** With their findings' number, the most first. */
  function termsIn(findings: readonly Finding[]): [string, number][] {
    return commonestFirst(findings.flatMap((each) => each.entry ?? []));
  }

  /** From the first word that differs to the last. */
  function differenceOf(text: string, first: string): Span {
    const [own, other] = [text, first].map((each) => each.split(/(?<=\s)/));
    const lengthOf = (words: readonly string[], others: readonly string[]): number =>
      words
        .slice(
          0,
          Math.max(
            0,
            words.findIndex((word, i) => word !== others[i]),
          ),
        )
        .join('').length;
    const start = lengthOf(own, other);
    return [start, Math.max(start, text.length - lengthOf(own.toReversed(), other.toReversed()))];
  }

  async function exportShown(findings: readonly Finding[]): Promise<void> {
    download(
      await runJob('Exporting', (worker) => worker.call('exportFindings', findings)),
      exportName(`${name} check`, languages, 'xlsx'),
    );
  }
</script>

{#snippet marked(text: string, span?: Span)}{#if span}{text.slice(0, span[0])}<mark>
      {text.slice(...span)}
    </mark>{text.slice(span[1])}{:else}{text}{/if}{/snippet}

<div class="stack">
  <Awaited {result}>
    {#snippet children({ findings, hasTerms, leftOut, caveats })}
      {const kind = $derived(findings.some((each) => each.kind === keptKind) ? keptKind : '')}
      {const term = $derived(findings.some((each) => each.entry === keptTerm) ? keptTerm : '')}
      {const shown = $derived(
        findings.filter((each) => (!kind || each.kind === kind) && (!term || each.entry === term)),
      )}
      {const terms = $derived(termsIn(findings))}
      {#if leftOut.length}<p class="advice">
          Not used, since the words don’t look like {languageName(to)}:
          <bdi>{leftOut.join(', ')}</bdi>.
          <a href={href('library')}>Set the languages in the Library.</a>
        </p>
      {:else if !hasTerms}<p class="advice">
          No glossary is switched on for these languages, so only inconsistent translations are
          found. <a href={href('library')}>Add one in the Library.</a>
        </p>{/if}
      {#each caveats as caveat (caveat)}<p class="advice">{caveat}</p>{/each}
      <Remarks title="What was not checked" {remarks} />
      <div class="row apart">
        <p role="status">
          {shown.length < findings.length ? `${formatCount(shown.length)} of ` : ''}{findings.length
            ? counted(findings.length, 'finding')
            : `Nothing was found${remarks?.length ? ' in the rest' : ''}.`}
        </p>
        {#if findings.length}<button
            disabled={runningJobs.list.length > 0}
            onclick={() => exportShown(shown).catch(reportFailure)}
          >
            Export as xlsx
          </button>{/if}
      </div>
      <div class="row">
        {#each Object.entries(KINDS) as [each, label] (each)}
          {const count = $derived(findings.filter((finding) => finding.kind === each).length)}
          {#if count && count < findings.length}<button
              aria-pressed={kind === each}
              onclick={() => filter(kind === each ? '' : each, '')}
            >
              {label} <span class="note">{formatCount(count)}</span>
            </button>{/if}
        {/each}
        {#if terms.length > 1}
          <select
            aria-label="Term"
            value={term}
            onchange={(event) => filter('', event.currentTarget.value)}
          >
            <option value="">All terms</option>
            {#each terms as [each, count] (each)}<option value={each}>
                {each} ({formatCount(count)})
              </option>{/each}
          </select>
        {/if}
      </div>
      <ol aria-label="Findings">
        {#each shown.slice(0, size) as { kind, term, listedIn, expected, source, target, inSource, inTarget }, i (i)}
          <li>
            <p>
              {#if kind === 'missing'}<strong><Word word={term} language={from} /></strong> should
                be <strong><Word word={expected.join(' or ')} language={to} /></strong>
              {:else if kind === 'forbidden'}<span class="danger">Don’t use</span>
                <strong><Word word={term} language={to} /></strong>{#if expected.length}; use <Word
                    word={expected.join(' or ')}
                    language={to}
                  />{/if}
              {:else}Translated in {expected.length + 1} ways{/if}
              {#if listedIn}<span class="note">· <bdi>{listedIn.join(', ')}</bdi></span>{/if}
            </p>
            <p class="note" lang={from ?? ''} dir="auto" translate="no">
              {@render marked(source, inSource)}
            </p>
            <p class="target" lang={to ?? ''} dir="auto" translate="no">
              {@render marked(
                target,
                kind === 'inconsistent' ? differenceOf(target, expected[0]) : inTarget,
              )}
            </p>
            {#each kind === 'inconsistent' ? expected : [] as other (other)}<p
                class="target"
                lang={to ?? ''}
                dir="auto"
                translate="no"
              >
                {@render marked(other, differenceOf(other, target))}
              </p>{/each}
          </li>
        {/each}
      </ol>
      {#if shown.length > size}<div class="row">
          <button onclick={() => keep('listed findings', size + 4 * STEP)}>Show more</button>
        </div>{/if}
    {/snippet}
  </Awaited>
</div>

<style>
  li {
    padding-block: 0.6rem;
    border-top: 1px solid var(--rule);
  }

  .target {
    font-family: var(--serif);
  }

  .target + .target {
    margin-top: 0.3rem;
  }
</style>
