<!-- A translated sentence. A tap on a word shows where it came from, and what else it could be. -->
<script lang="ts">
  import { choiceKey } from '../../engine/sentences/doubts';
  import type { ShownSentence } from '../../engine/sentences/translate-text';
  import type { Languages, LanguageTag } from '../../ptd/languages';
  import PhrasebookRows from '../lookup/PhrasebookRows.svelte';
  import TapWord from '../shared/TapWord.svelte';
  import Word from '../shared/Word.svelte';
  import Doubts from './Doubts.svelte';
  import { MARKS, showsWords } from './shown';
  import WordByWord from './WordByWord.svelte';

  interface Props {
    sentence: ShownSentence;
    languages: Languages;
    /** Its source is printed above it. */
    isUnderSource?: boolean;
    /** The source word that is open. */
    open?: string;
    onopen: (source: string | undefined) => void;
    /** Without a translation, the word goes back to the translator's own. */
    onchoose: (key: string, translation?: string) => void;
    onentry: (headword: string, language: LanguageTag) => void;
  }

  const { sentence, languages, isUnderSource, open, onopen, onchoose, onentry }: Props = $props();
  const isWords = $derived(showsWords(sentence));
  const from = $derived(sentence.first ? 'en' : languages.from);
  const words = $derived(sentence.words.filter(({ source }) => source === open));
  const word = $derived(words.find(({ headword }) => headword) ?? words.at(0));
  const key = $derived(choiceKey(open ?? '', from));
  const chosen = $derived(sentence.doubts.find((each) => each.key === key)?.chosen);
</script>

{#if sentence.phrasebook?.length}
  <PhrasebookRows phrasebook={sentence.phrasebook} {isUnderSource} />
  {#if !sentence.isPhrase}<p class="note">
      <b>Your sentence, {isWords ? 'word by word' : 'roughly'}:</b>
    </p>{/if}
{/if}
{#if isWords}
  <WordByWord
    words={sentence.wordByWord}
    {languages}
    onentry={(headword) => onentry(headword, languages.from)}
  />
{:else}
  <p
    class="sentence"
    hidden={sentence.isPhrase}
    lang={languages.to ?? ''}
    dir="auto"
    translate="no"
  >
    {#each sentence.words as { text, isSpaced, source, mark }, i (i)}{isSpaced
        ? ' '
        : ''}{#if source && /[\p{L}\p{N}]/u.test(text)}<TapWord
          {text}
          {mark}
          title={mark && MARKS[mark]}
          isPressed={source === open}
          ontap={() => onopen(source === open ? undefined : source)}
        />{:else}{text}{/if}{/each}
  </p>
  {#if word}
    {const headword = $derived(word.headword ?? word.source)}
    <div class="about stack" role="group" aria-label="About {word.text}">
      <p>
        <span class="note">From</span>
        <strong><Word word={word.source} language={from} /></strong>
        {#if word.mark}<span class="note">· {MARKS[word.mark]}</span>{/if}
        <button class="quiet" onclick={() => onentry(headword, from)}>
          <span>Entry for <Word word={headword} language={from} /></span>
        </button>
      </p>
      {#if (word.alternatives?.length ?? 0) > 1}
        <div class="row">
          {#each word.alternatives ?? [] as each (each)}
            <button
              aria-pressed={each === (chosen ?? word.text.toLowerCase())}
              onclick={() => onchoose(key, each)}
            >
              <Word word={each} language={languages.to} />
            </button>
          {/each}
        </div>
      {/if}
    </div>
  {/if}
  {#if sentence.doubts.length}<Doubts
      doubts={sentence.doubts}
      language={languages.to}
      {onchoose}
    />{/if}
{/if}

<style>
  .sentence {
    font: var(--sentence-size, 1.375rem) / 1.7 var(--serif);
    color: var(--sentence-colour, inherit);
  }

  .about {
    gap: 0.4rem;
    margin-block: 0.25rem 0.5rem;
    padding-left: 0.75rem;
    border-left: 3px solid var(--accent);
  }

  strong {
    font-family: var(--serif);
  }
</style>
