<script lang="ts">
  import Star from '@lucide/svelte/icons/star';
  import type { ShownEntry } from '../../lookup/answer';
  import { NONE } from '../../ptd/dictionary';
  import { counted } from '../../text/numbers';
  import { describeLanguages } from '../shared/describe';
  import Word from '../shared/Word.svelte';
  import { library } from '../state/library.svelte';
  import { keep, kept } from '../state/router.svelte';
  import Chips from './Chips.svelte';
  import { corpusOf } from './corpus-of';
  import { isEntryOf, toSavedWord } from './saved-words';
  import Translations from './Translations.svelte';
  import WhyThese from './WhyThese.svelte';
  import { lookupHref, turned, viewOf, type View } from '../state/view';

  const THIN_COUNT = 5;
  /** A translation folds away when it is this much less likely than the best. */
  const WEAK_RATIO = 0.05;
  const MOST_SHOWN = 6;

  const { entry, view }: { entry: ShownEntry; view: View } = $props();
  const { origin, word, count, translations, forbidden, related } = $derived(entry);
  const ownView = $derived(viewOf(origin, view));
  const isThin = $derived(count !== null && count < THIN_COUNT);
  const corpus = $derived(corpusOf(origin, library.items));
  const star = $derived(library.stars.find((saved) => isEntryOf(saved, entry)));

  const strong = $derived.by(() => {
    const real = translations.filter((each) => each.word !== NONE);
    const likely = real.filter(
      (each, i) =>
        i === 0 ||
        each.isPreferred ||
        (each.p >= real[0].p * WEAK_RATIO && /[\p{L}\p{N}]/u.test(each.word)),
    );
    return likely.length ? likely.slice(0, MOST_SHOWN) : translations;
  });
  const weak = $derived(translations.filter((each) => !strong.includes(each)));

  const weakName = $derived(`weak ${origin.itemId} ${origin.side} ${word}`);
  const showsWeak = $derived(kept(weakName, false));

  function toggleStar(): void {
    void library.change(star ? 'forgetWord' : 'saveWord', 'stars', star ?? toSavedWord(entry));
  }
</script>

{#snippet examples(translation: string)}
  {#if corpus}
    {#await import('../shared/Examples.svelte') then { default: Examples }}
      <Examples
        item={corpus.item}
        query={{ phrase: word, side: corpus.side, opposite: translation, isLinked: true }}
        firstSize={1}
      />
    {/await}
  {/if}
{/snippet}

<article class="card">
  <div class="heading">
    <h2><Word {word} language={origin.from} /></h2>
    <button
      class={['icon', { starred: star }]}
      aria-label="Star {word}"
      aria-pressed={Boolean(star)}
      onclick={toggleStar}
    >
      <Star size={22} fill={star ? 'currentColor' : 'none'} />
    </button>
  </div>
  <p class="note">
    {#if origin.isOpposite}<strong>
        {origin.from ? describeLanguages(origin) : 'The other direction'}
      </strong> ·{/if}
    {#if count === null}count unknown{:else}{origin.isEstimate ? 'about ' : ''}{counted(
        count,
        'occurrence',
      )}{/if}
    {#if isThin}· <strong>thin evidence</strong>{/if}
    · <bdi>{origin.itemName}</bdi>{origin.isEstimate ? ', estimated from its other direction' : ''}
  </p>

  <Translations
    translations={strong}
    language={origin.to}
    view={turned(ownView)}
    {isThin}
    below={corpus ? examples : undefined}
  />
  {#if weak.length}
    <details
      bind:open={() => showsWeak, (isOpen) => isOpen !== showsWeak && keep(weakName, isOpen)}
    >
      <summary>{weak.length}{entry.hasMore ? '+' : ''} more</summary>
      {#if showsWeak}<Translations
          translations={weak}
          language={origin.to}
          view={turned(ownView)}
          isThin
          below={corpus ? examples : undefined}
        />{/if}
    </details>
  {/if}

  {#each forbidden as each, i (i)}
    <p class="forbidden">
      <strong>Don’t use</strong>
      <Word word={each.word} language={origin.to} />
      {#if each.note}<span class="note">· <bdi>{each.note}</bdi></span>{/if}
    </p>
  {/each}

  <WhyThese {origin} {word} />

  {#if related.length}
    <h3 class="label">Related words</h3>
    <Chips
      label="Related words"
      links={related.map((each) => ({
        word: each,
        language: origin.from,
        href: lookupHref(each, ownView),
      }))}
    />
  {/if}
</article>

<style>
  article {
    padding-block: 0.75rem;
  }

  /* Later cards are mostly below the fold, and laying them out would slow each keystroke. */
  :global(article) + article {
    content-visibility: auto;
    contain-intrinsic-size: auto 14rem;
  }

  .heading {
    display: flex;
    align-items: start;
    justify-content: space-between;
    margin-right: -0.5rem;
  }

  h2 {
    font-size: 2rem;
    line-height: 1.3;
  }

  h3 {
    margin-top: 0.5rem;
  }

  p {
    margin-bottom: 0.4rem;
  }

  .forbidden strong {
    color: var(--danger);
  }

  .starred {
    color: var(--accent);
  }
</style>
