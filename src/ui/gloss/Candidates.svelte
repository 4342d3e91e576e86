<script lang="ts">
  import { NONE } from '../../ptd/dictionary';
  import type { Language } from '../../ptd/language';
  import { formatPercent } from '../../text/numbers';
  import { isGuess, type Candidate, type Evidence } from '../../translate/translator';
  import { WEIGHTS } from '../../translate/weights';
  import Bar from '../shared/Bar.svelte';
  import Word from '../shared/Word.svelte';
  import { describeClue } from './describe-clue';

  interface Props {
    candidates: readonly Candidate[];
    /** The index of the one that was taken. */
    chosen?: number;
    language: Language;
    linkTo: (word: string) => string;
  }

  const MOST_SHOWN = 5;

  const { candidates, chosen, language, linkTo }: Props = $props();
  const shown = $derived(
    candidates.filter(({ p }, i) => (p >= 0.01 && i < MOST_SHOWN) || i <= (chosen ?? 0)),
  );
  const hasContext = $derived(
    candidates.some(({ origins }) => origins.some(({ kind }) => kind === 'context')),
  );

  const from = ({ origins }: Candidate, wanted: Evidence['kind']): Evidence | undefined =>
    origins.find(({ kind }) => kind === wanted);

  /** Weighed as its probability here is, with the context model's prior in place of its answer. */
  const before = (each: Candidate): number =>
    ((from(each, 'context')?.prior ?? 0) * WEIGHTS.context +
      (from(each, 'static')?.p ?? 0) * WEIGHTS.static) /
    (WEIGHTS.context + WEIGHTS.static);
</script>

<ol>
  {#each shown as each, i (i)}
    {const path = $derived(each.origins.find((origin) => origin.path)?.path)}
    {const clues = $derived(from(each, 'context')?.clues ?? [])}
    <li>
      <span class={['word', { chosen: i === chosen }]}>
        {#if each.word === NONE}<Word word={NONE} />{:else}<a href={linkTo(each.word)}>
            <Word word={each.word} {language} />
          </a>{/if}
        {#if i === chosen && i > 0}<span class="note">fits its neighbours best</span>{/if}
      </span>
      <Bar share={each.p} isFaint={isGuess(each)} />
      <span class="figure">
        {#if hasContext}<span class="note">
            {formatPercent(before(each))} →
          </span>{/if}
        {formatPercent(each.p)}
      </span>
      {#if path}
        <p class="note">
          {#if isGuess(each)}Guess:{/if}
          {#each path as word, step (step)}{step ? ' → ' : ''}<Word {word} />{/each}
        </p>
      {:else if clues.length}
        <p class="note">
          {#each clues as { clue, weight }, place (place)}
            <span class={['clue', { for: weight > 0 }]}>
              {weight > 0 ? '▲' : '▼'}&nbsp;<bdi>{describeClue(clue)}</bdi>
            </span>
          {/each}
        </p>
      {/if}
    </li>
  {/each}
</ol>
{#if hasContext}<p class="note">
    In general → here. ▲ speaks for a translation, ▼ against it.
  </p>{/if}

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(2.5rem, 20%) auto;
    align-items: center;
    column-gap: 0.6rem;
  }

  .word {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.5rem;
    min-height: var(--touch);
  }

  a {
    min-width: 1.5rem;
    padding-block: 0.55rem;
    color: var(--ink);
    font: 1.1875rem/1.4 var(--serif);
    text-decoration: none;
  }

  .chosen a {
    color: var(--accent);
    font-weight: 600;
  }

  .figure {
    min-width: 3.2rem;
    font-size: 0.9375rem;
    text-align: end;
  }

  .figure:has(.note) {
    min-width: 7rem;
  }

  li > p {
    grid-column: 1 / -1;
    margin-block: -0.4rem 0.4rem;
    font-size: 0.8125rem;
  }

  .clue {
    margin-right: 0.6rem;
  }

  .for {
    color: var(--accent);
  }
</style>
