<script lang="ts">
  import { tick } from 'svelte';
  import type { Gloss } from '../../engine/interpret';
  import { NONE } from '../../ptd/dictionary';
  import { isGuess } from '../../translate/translator';
  import { describeLanguages } from '../shared/describe';
  import Word from '../shared/Word.svelte';
  import { keep, kept } from '../state/router.svelte';
  import { lookupHref, turned, viewOf, type View } from '../state/view';
  import Candidates from './Candidates.svelte';

  const { gloss, view, isBusy }: { gloss: Gloss; view: View; isBusy: boolean } = $props();
  const { origin, words } = $derived(gloss);
  const ownView = $derived(viewOf(origin, view));
  const sentence = $derived(words.map(({ source }) => source).join(' '));
  /** Another sentence starts with nothing open. */
  const tapped = $derived(kept('gloss', { sentence: '', position: -1, lineEnd: -1 }));
  const position = $derived(tapped.sentence === sentence ? tapped.position : -1);
  const open = $derived(position < 0 ? undefined : words.at(position));

  /** The alternatives open under the word's own line, so that the word stays in sight. */
  async function tap(i: number, button: HTMLElement): Promise<void> {
    const all = [
      ...(button.parentElement?.querySelectorAll<HTMLElement>(':scope > :not(.alternatives)') ??
        []),
    ];
    const lineEnd = all.findLastIndex(({ offsetTop }) => offsetTop === button.offsetTop);
    keep('gloss', { sentence, position: i === position ? -1 : i, lineEnd });
    await tick();
    button.parentElement?.querySelector('.alternatives')?.scrollIntoView({ block: 'nearest' });
  }
</script>

<section class="card stack" aria-label="Gloss" aria-busy={isBusy}>
  <p class="note">
    <strong>Word by word:</strong> a reading aid, not a translation.
    {#if origin.from}{describeLanguages(origin)}.{/if} Tap a word for its alternatives; – and brackets
    mark words with no translation of their own here.
  </p>
  <div
    class="words"
    dir={new Intl.Locale(origin.from ?? 'en').maximize().script?.match(/Arab|Hebr/) ? 'rtl' : 'ltr'}
  >
    {#each words as { source, candidates, chosen, alone }, i (i)}
      {const best = $derived(candidates.at(chosen))}
      {#if /[\p{L}\p{N}]/u.test(source)}
        <button aria-pressed={i === position} onclick={(event) => tap(i, event.currentTarget)}>
          <span class="source"><Word word={source} language={origin.from} /></span>
          {#if !best}<span class="note">
              {#if /^\p{Ll}+$/u.test(source)}<i>{isBusy ? '…' : 'unknown'}</i>{:else}{source}{/if}
            </span>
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
      {#if open && i === tapped.lineEnd}
        <div class="alternatives" dir="ltr">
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
          {:else}<p class="note">
              No dictionary here has it, so it stands as it is. Its link shows near spellings.
            </p>{/if}
        </div>
      {/if}
    {/each}
  </div>
  {#if gloss.isCut}<p class="note">
      The text goes on; only its first 2,000 characters are glossed.
    </p>{/if}
</section>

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
    flex: 0 0 100%;
    padding: 0.5rem 0.4rem;
    border-block: 1px solid var(--rule);
  }
</style>
