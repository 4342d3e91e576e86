<!-- One sentence of a text: its matches, its terms, then its translation. -->
<script lang="ts">
  import type { ShownSegment } from '../../engine/texts/read-text';
  import type { Languages } from '../../ptd/languages';
  import Matches from '../shared/Matches.svelte';
  import TapWord from '../shared/TapWord.svelte';
  import Word from '../shared/Word.svelte';
  import { keep, kept, openOver } from '../state/router.svelte';
  import Sentence from '../translate/Sentence.svelte';
  import type { Tapped } from './EntrySheet.svelte';

  interface Props {
    segment: ShownSegment;
    /** Tells it from the text's other segments. */
    name: string;
    languages: Languages;
    choices: Readonly<Record<string, string | undefined>>;
    tapped: Tapped | null;
    /** All but its source waits for a tap. */
    startsHidden: boolean;
  }

  const { segment, name, languages, choices, tapped, startsHidden }: Props = $props();
  let isHidden = $derived(startsHidden);
  const { source, pieces, matches, terms, sentences } = $derived(segment);
  const { from, to } = $derived(languages);
  const open = $derived(kept<{ at: string; source?: string }>('open word', { at: '' }));

  const tap = (word: string, language = from, alone?: string): void =>
    openOver('tapped', { word, language, sentence: source, alone });
</script>

<div class="segment stack">
  <p class="source" lang={from ?? ''} dir="auto" translate="no">
    {#each pieces as { text, query }, i (i)}{#if query}<TapWord
          {text}
          isPressed={tapped?.word === query && tapped.sentence === source}
          ontap={() => tap(query, from, query === text ? undefined : text)}
        />{:else}{text}{/if}{/each}
  </p>
  {#if isHidden}
    <button class="quiet veil" onclick={() => (isHidden = false)}>Show the translation</button>
  {:else}
    {#if matches.length}<Matches {matches} {languages} />{/if}
    {#if terms.length}
      <ul class="terms note" aria-label="Terms">
        {#each terms as { term, targets, forbidden } (term)}
          <li>
            <Word word={term} language={from} />{#if targets.length}&nbsp;→ <strong>
                <Word word={targets.join(', ')} language={to} />
              </strong>{/if}{#if forbidden.length}, not <s>
                <Word word={forbidden.join(', ')} language={to} />
              </s>{/if}
          </li>
        {/each}
      </ul>
    {/if}
    <div class={['rough stack', { needless: matches.at(0)?.score === 1 }]}>
      {#each sentences as sentence, i (i)}
        {const at = $derived(`${name} ${i}`)}
        <Sentence
          {sentence}
          {languages}
          isUnderSource
          open={open.at === at ? open.source : undefined}
          onentry={tap}
          onopen={(word) => keep('open word', { at, source: word })}
          onchoose={(word, translation) => keep('choices', { ...choices, [word]: translation })}
        />
      {/each}
    </div>
  {/if}
</div>

<style>
  .segment,
  .rough {
    gap: 0.2rem;
  }

  .source {
    font: 1.1875rem/1.7 var(--serif);
  }

  .veil {
    justify-content: start;
    min-height: 2rem;
    border: 1px dashed var(--rule);
    color: var(--soft-ink);
    font-size: 0.875rem;
    font-weight: 400;
  }

  .terms {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
  }

  strong {
    color: var(--ink);
  }

  .rough {
    --sentence-size: 1rem;
    --sentence-colour: var(--accent);
  }

  /* A person's translation stands above it. */
  .needless {
    --sentence-size: 0.875rem;
    --sentence-colour: var(--soft-ink);
  }
</style>
