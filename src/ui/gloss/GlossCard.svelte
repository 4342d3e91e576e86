<script lang="ts">
  import { NONE } from '../../ptd/dictionary';
  import { kindOfWord } from '../../text/word-kind';
  import type { Gloss } from '../../translate/interpret';
  import { isGuess, type Candidate, type Evidence } from '../../translate/translator';
  import { lookupHref, searchedIn, turned, viewOf, type View } from '../lookup/view';
  import { describeLanguages } from '../shared/describe';
  import Word from '../shared/Word.svelte';
  import { library } from '../state/library.svelte';
  import Candidates from './Candidates.svelte';
  import ContextOffer from './ContextOffer.svelte';
  import { contextSource, hasContext } from './context-source';

  const { gloss, view, isBusy }: { gloss: Gloss; view: View; isBusy: boolean } = $props();
  const { origin, words } = $derived(gloss);
  const ownView = $derived(viewOf(origin, view));
  const sentence = $derived(words.map(({ source }) => source).join(' '));
  /** Another sentence starts with nothing open. */
  let tapped = $state.raw({ sentence: '', position: -1 });
  const position = $derived(tapped.sentence === sentence ? tapped.position : -1);
  const open = $derived(position < 0 ? undefined : words.at(position));
  const items = $derived(searchedIn(view, library.items).map(({ item }) => item));
  const lacking = $derived(
    items.find((item) => !hasContext(item) && contextSource(item)) ??
      (items.some(hasContext) ? undefined : items.at(0)),
  );

  /** A word that is left out here, as “não” in “não consigo”, still shows what it usually means. */
  function usualTranslation(candidates: readonly Candidate[]): string | undefined {
    const isUsual = ({ kind, p }: Evidence): boolean => kind === 'static' && p > 0.5;
    return candidates.find(({ word, origins }) => word !== NONE && origins.some(isUsual))?.word;
  }
</script>

<section class="card stack" aria-label="Gloss" aria-busy={isBusy}>
  <p class="note">
    <strong>Word by word:</strong> a reading aid, not a translation.
    {#if origin.from}{describeLanguages(origin)}.{/if} Tap a word for its alternatives.
  </p>
  <div
    class="words"
    dir={new Intl.Locale(origin.from ?? 'en').maximize().script?.match(/Arab|Hebr/) ? 'rtl' : 'ltr'}
  >
    {#each words as { source, candidates, chosen }, i (i)}
      {const best = $derived(candidates.at(chosen))}
      {const alone = $derived(usualTranslation(candidates))}
      {#if /[\p{L}\p{N}]/u.test(source)}
        <button
          aria-pressed={i === position}
          onclick={() => (tapped = { sentence, position: i === position ? -1 : i })}
        >
          <span class="source"><Word word={source} language={origin.from} /></span>
          {#if !best}<span class="note">{kindOfWord(source) === 'word' ? '?' : source}</span>
          {:else if best.word === NONE && alone}<span class="note">
              (<Word word={alone} language={origin.to} />)
            </span>
          {:else if best.word === NONE}<span class="note" role="img" aria-label="left untranslated">
              –
            </span>
          {:else}
            <span class={['gloss', { guess: isGuess(best) }]}>
              <Word word={best.word} language={origin.to} />{#if isGuess(best)}<span class="note">
                  &nbsp;(guess)
                </span>{/if}
            </span>
          {/if}
        </button>
      {:else}<span class="source mark">{source}</span>{/if}
    {/each}
  </div>
  {#if open}
    <div
      class="alternatives"
      {@attach (panel) => open && panel.scrollIntoView({ block: 'nearest' })}
    >
      <h2>
        <a href={lookupHref(open.source, ownView)}>
          <Word word={open.source} language={origin.from} />
        </a>
      </h2>
      {#if open.candidates.length}
        <Candidates
          {...open}
          language={origin.to}
          linkTo={(word) => lookupHref(word, turned(ownView))}
        />
      {:else}<p class="note">No dictionary here has it, so it stands as it is.</p>{/if}
    </div>
  {/if}
</section>
{#if lacking}<ContextOffer item={lacking} />{/if}

<style>
  .words {
    display: flex;
    flex-wrap: wrap;
    align-items: start;
    gap: 0.5rem 0;
    margin-inline: -0.4rem;
  }

  button {
    flex-direction: column;
    gap: 0;
    min-width: 2rem;
    padding: 0.2rem 0.4rem;
    border-color: transparent;
    font-weight: normal;
  }

  .source {
    font: 1.125rem/1.4 var(--serif);
  }

  .mark {
    padding-top: 0.25rem;
  }

  .gloss {
    color: var(--accent);
  }

  .guess {
    font-style: italic;
  }

  .alternatives {
    padding-top: 0.75rem;
    border-top: 1px solid var(--rule);
  }
</style>
