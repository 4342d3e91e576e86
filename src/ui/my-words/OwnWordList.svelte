<script lang="ts">
  import type { OwnWord } from '../../item/my-words';
  import type { Languages } from '../../ptd/languages';
  import { ignoreSecondClick } from '../shared/double-click';
  import Word from '../shared/Word.svelte';
  import { keep, kept } from '../state/router.svelte';
  import { lookupHref } from '../state/view';
  import { saveOwnWords, watchOwnWords } from './own-words.svelte';

  const STEP = 200;

  const { languages }: { languages: Languages } = $props();
  const words = watchOwnWords(() => languages);
  const size = $derived(kept('listed words', STEP));

  const forget = (own: OwnWord): Promise<boolean> =>
    saveOwnWords(
      languages,
      [{ word: own.word, translation: own.translation }],
      `“${own.translation}” is ${own.verdict === 'hidden' ? 'shown again' : 'removed'}.`,
    );
</script>

<p class="note">To add or correct a word, look it up and tap the pencil.</p>
<ul onclickcapture={ignoreSecondClick}>
  {#each words.all.slice(0, size) as own (`${own.word}\n${own.translation}`)}
    <li class="row apart">
      <p>
        <a href={lookupHref(own.word, languages)}>
          <Word word={own.word} language={languages.from} />
        </a>
        →
        <svelte:element this={own.verdict === 'hidden' ? 's' : 'span'}>
          <Word word={own.translation} language={languages.to} />
        </svelte:element>
        {#if own.note}<span class="note">· <bdi>{own.note}</bdi></span>{/if}
      </p>
      <button class="quiet" onclick={() => forget(own)}>
        {own.verdict === 'hidden' ? 'Show again' : 'Remove'}<span class="unseen">
          {own.translation}
        </span>
      </button>
    </li>
  {/each}
</ul>
{#if words.all.length > size}<div class="row">
    <button onclick={() => keep('listed words', size + 5 * STEP)}>Show more</button>
  </div>{/if}

<style>
  li {
    flex-wrap: nowrap;
    border-top: 1px solid var(--rule);
  }

  button {
    flex: none;
  }
</style>
