<!-- A starter's translations, under what each means. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { className } from '../../language/class-names';
  import type { ShownTranslation } from '../../lookup/answer';
  import type { ShownMeaning } from '../../lookup/strong';
  import type { Languages } from '../../ptd/languages';
  import { formatWholePercent } from '../../text/numbers';
  import Bar from '../shared/Bar.svelte';
  import Word from '../shared/Word.svelte';
  import { lookupHref, turned, type View } from '../state/view';
  import TranslationWord from './TranslationWord.svelte';

  interface Props {
    meanings: readonly ShownMeaning[];
    languages: Languages;
    /** The headword's. */
    view: View;
    /** What goes under a translation. */
    below?: Snippet<[translation: ShownTranslation]>;
  }

  const { meanings, languages, view, below }: Props = $props();
</script>

<ol aria-label="Meanings">
  {#each meanings as { label, wordClass, words, share, synonyms }, i (i)}
    {const { goesWith = [], meanings: places = [] } = $derived(words[0])}
    <li>
      <div class="about">
        <p class="note">
          {#if wordClass !== meanings[i - 1]?.wordClass || !label}<i>{className(wordClass)}</i>{/if}
          {#if label}({label}){:else if goesWith.length}
            (with <i><Word word={goesWith.join(', ')} language={languages.from} /></i>)
          {:else if places.length === 0}(other){/if}
        </p>
        {#if share !== undefined}
          <span class="share"><Bar {share} /></span>
          <span class="note figure">{formatWholePercent(share)}</span>
        {/if}
      </div>
      <div class="words">
        {#each words as translation (translation.word)}
          <TranslationWord {translation} language={languages.to} view={turned(view)} />
        {/each}
        {#if synonyms.length}
          <span class="synonyms note">
            also
            {#each synonyms as { word, latin, usage } (word)}
              <a href={lookupHref(word, view)}>
                <Word {word} {latin} language={languages.from} />
                {#if usage}<span class="usage">{usage}</span>{/if}
              </a>
            {/each}
          </span>
        {/if}
      </div>
      {#each words as each (each.word)}
        {#if each.note}<p class="note" dir="auto">{each.word}: {each.note}</p>{/if}
        {@render below?.(each)}
      {/each}
    </li>
  {/each}
</ol>

<style>
  li {
    display: grid;
    grid-template-columns: 1.25rem minmax(0, 1fr);
    align-items: baseline;
    padding-top: 0.4rem;
    border-top: 1px solid var(--rule);
    counter-increment: meaning;
  }

  li::before {
    color: var(--soft-ink);
    font-size: 0.75rem;
    content: counter(meaning);
  }

  li:only-child::before {
    visibility: hidden;
  }

  li > :global(*) {
    grid-column: 2;
  }

  .about {
    display: flex;
    align-items: baseline;
    gap: 0.5rem;
    margin-bottom: -0.4rem;
    line-height: 1.3;
  }

  .about p {
    flex: 1;
  }

  .share {
    width: 3rem;
  }

  .figure {
    width: 2.2rem;
    text-align: end;
  }

  .words,
  .synonyms {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 1.1rem;
  }

  /* Lines that wrap stay one meaning to the eye. */
  .words > :global(*) {
    margin-bottom: -0.5rem;
  }

  .words {
    padding-bottom: 0.4rem;
  }

  /* The likeliest word is the answer, and the label only tells meanings apart. */
  .words > :global(:first-child .translation) {
    font-weight: 600;
  }

  .synonyms {
    column-gap: 0.6rem;
  }

  a {
    min-width: 1.5rem;
    padding-block: 0.4rem;
    text-decoration: none;
  }
</style>
