<script lang="ts">
  import copyIcon from 'lucide-static/icons/copy.svg?raw';
  import { languageWorker } from '../../../workers/client.svelte';
  import type { Passage } from '../../engine/words/interpret';
  import { UNCHECKED, variantKey } from '../../lookup/strong';
  import type { LanguageTag } from '../../ptd/languages';
  import { formatCount } from '../../text/numbers';
  import { DWELL_MS, savedAs, savedPhrase, starOfSentence } from '../lookup/saved-words';
  import Speaker from '../lookup/Speaker.svelte';
  import StarButton from '../lookup/StarButton.svelte';
  import { copy } from '../shared/copy';
  import { describeLanguages } from '../shared/describe';
  import Word from '../shared/Word.svelte';
  import { library } from '../state/library.svelte';
  import { go, keep, kept } from '../state/router.svelte';
  import { lookupHref, searchedIn, viewOf, type View } from '../state/view';
  import ContextOffers from './ContextOffers.svelte';
  import Sentence from './Sentence.svelte';
  import { explainMarks, showsWords } from './shown';
  import TurnButton from './TurnButton.svelte';
  import { Translating } from './translating.svelte';
  import Icon from '../shared/Icon.svelte';

  type Choices = Readonly<Record<string, string>>;

  /** Few enough sentences that a look-up can get in between, and a stop is prompt. */
  const BATCH = 4;
  /** More would make a very long page of trees. */
  const EXPLAINED = 5;
  /** In characters, on a phone. A longer source is repeated under its translation. */
  const FITS_THE_BOX = 24;

  const { passage, view }: { passage: Passage; view: View } = $props();
  const { origin, lines, isCut } = $derived(passage);
  const ownView = $derived(viewOf(origin, view));
  const sources = $derived(lines.flat());
  const lineStarts = $derived(lines.flatMap((line) => line.map((_, i) => i === 0)));
  const star = $derived(sources.length === 1 ? starOfSentence(sources[0], origin) : undefined);
  const choices = $derived(kept<Choices | null>('choices', null) ?? star?.choices ?? {});
  const open = $derived(kept<{ at: number; source?: string }>('open word', { at: -1 }));
  const isExplained = $derived(kept('workings', false));

  const translating = new Translating(
    () => ({ sources, searched: searchedIn(ownView, library.items), choices }),
    (part, { sources: all, ...request }, mayLearn) =>
      languageWorker.call(
        'translate',
        all.slice(part * BATCH, (part + 1) * BATCH),
        request,
        mayLearn,
      ),
  );
  const { problem, turn } = $derived(translating);
  const total = $derived(sources.length);
  const batches = $derived([...Array(Math.ceil(total / BATCH)).keys()]);
  /** The turn in which the reader cancelled. */
  let cancelled = $state<number>();
  $effect(() => translating.want(cancelled === turn ? [] : batches));
  // The last request's translations stay until the new one has its first.
  const shownTurn = $derived(translating.done.get(0)?.turn);
  const done = $derived(
    [...translating.done.values()].flatMap((each) => (each.turn === shownTurn ? each.result : [])),
  );
  const isBusy = $derived(
    !problem && cancelled !== turn && (shownTurn !== turn || done.length < total),
  );

  const text = $derived(
    done.map((each, i) => (i === 0 ? '' : lineStarts[i] ? '\n' : ' ') + each.text).join(''),
  );
  const isAllPhrases = $derived(done.every(({ isPhrase }) => isPhrase));
  const isWords = $derived(done.some(showsWords));
  const isWordForWord = $derived(done.some(({ shownAs }) => shownAs === 'words only'));

  /** A single sentence can be starred, and is listed among the recent words. */
  const saved = $derived.by(() => {
    if (total !== 1 || done.length !== 1 || isBusy || isWords) return undefined;
    const [{ source, isPhrase, phrasebook = [] }] = done;
    return isPhrase ? savedPhrase(origin, source, phrasebook[0]) : savedAs(origin, source, text);
  });
  $effect(() => {
    // The list has room for only the first of several variants.
    if (!saved || done[0].variants || !library.settings.keepsHistory) return;
    const timer = setTimeout(() => library.change('saveWord', 'history', saved), DWELL_MS);
    return () => clearTimeout(timer);
  });

  /** The star has a new choice, and still lacks the text that it gives. */
  let isStarBehind = false;
  function choose(source: string, translation?: string): void {
    const others = Object.entries(choices).filter(([word]) => word !== source);
    const chosen = Object.fromEntries(translation ? [...others, [source, translation]] : others);
    keep('choices', chosen);
    isStarBehind = star !== undefined;
    if (star) void library.change('saveWord', 'stars', { ...star, choices: chosen });
  }
  $effect(() => {
    if (!saved || !star || !isStarBehind) return;
    isStarBehind = false;
    void library.change('saveWord', 'stars', { ...star, choices, translation: saved.translation });
  });

  const openEntry = (headword: string, from: LanguageTag): void =>
    go(lookupHref(headword, from === origin.from ? ownView : { from, to: origin.to }));
</script>

{#if !isAllPhrases}<ContextOffers view={ownView} {isWordForWord} />{/if}
<section class="card stack" aria-label="Translation" aria-busy={isBusy}>
  {#if problem}
    <p class="problem" role="alert">The translation failed. {problem}</p>
  {:else if done.length && done.length < total}
    <div class="row progress">
      <progress aria-label="Sentences translated" value={done.length} max={total}></progress>
      {#if isBusy}<button onclick={() => (cancelled = turn)}>Cancel</button>{:else}<button
          onclick={() => (cancelled = undefined)}
        >
          Translate the rest
        </button>{/if}
    </div>
  {/if}
  {#each done as sentence, at (at)}
    {#if showsWords(sentence) && sources.length > 1}<p class="note">
        <b><Word word={sentence.source} language={origin.from} /></b>
      </p>{/if}
    <Sentence
      {sentence}
      languages={origin}
      open={open.at === at ? open.source : undefined}
      onentry={openEntry}
      onopen={(source) => keep('open word', { at, source })}
      onchoose={choose}
    />
    {#if sentence.variants}
      <div class="row" role="group" aria-label="Variants of {sentence.source}">
        <span class="note">Said and copied:</span>
        {#each sentence.variants as { text, label }, i (i)}
          <button
            aria-pressed={text === sentence.text}
            onclick={() => choose(variantKey(sentence.source), text)}
          >
            {label ?? text}
          </button>
        {/each}
      </div>
    {/if}
    {#if !sentence.isPhrase && !isWords && (sources.length > 1 || sentence.source.length > FITS_THE_BOX)}<p
        class="note"
      >
        <Word word={sentence.source} language={origin.from} />
      </p>{/if}
  {:else}
    {#if isBusy}<p class="note">Translating…</p>{/if}
  {/each}
  {#if isCut}<p class="note">
      Only the first {formatCount(sources.length)} sentences are translated here.
    </p>{/if}

  {#if done.some(({ phrasebook }) => phrasebook?.length)}<p class="note">{UNCHECKED}</p>{/if}
  {#if done.length}
    <p class="note" hidden={isAllPhrases}>
      <strong>
        {isWords ? 'Word by word' : 'A rough translation'}{origin.isThroughEnglish
          ? ', through English'
          : ''}.
      </strong>
      {#if origin.isOpposite && origin.from}{describeLanguages(origin)}.{/if}
      {#if done.some(({ shownAs }) => shownAs === 'words first')}
        Whole sentences often mislead in this direction.
      {/if}
      Tap a word {isWords ? 'for its entry' : 'to check or change it'}.
      {explainMarks(done)}
    </p>
    <div class="footer">
      <TurnButton sentences={done} />
      {#if !isWords}
        <Speaker {text} language={origin.to} />
        <button
          class="icon"
          aria-label="Copy the translation"
          title="Copy"
          onclick={() => copy(text)}
        >
          <Icon svg={copyIcon} />
        </button>
      {/if}
      {#if saved}<StarButton
          saved={{ ...saved, choices }}
          {star}
          name="this sentence"
          ontoggle={() => keep('choices', choices)}
        />{/if}
    </div>
    <details
      hidden={isAllPhrases || isWords}
      bind:open={() => isExplained, (isOpen) => isOpen !== isExplained && keep('workings', isOpen)}
    >
      <summary>How it was translated</summary>
      {#if isExplained}
        {#await import('./Workings.svelte') then { default: Workings }}
          <div class="stack">
            {#each done.slice(0, EXPLAINED) as sentence, at (at)}
              {#if sentence.first}<Workings
                  name="first {at}"
                  sentence={sentence.first}
                  languages={{ from: origin.from, to: 'en' }}
                />{/if}
              <Workings
                name="tree {at}"
                {sentence}
                languages={sentence.first ? { from: 'en', to: origin.to } : origin}
              />
            {/each}
          </div>
        {/await}
      {/if}
    </details>
  {/if}
</section>

<style>
  section {
    gap: 0.4rem;
    padding-bottom: 0;
  }

  details > div {
    margin-bottom: 1rem;
  }

  .footer,
  .progress {
    display: flex;
    flex-wrap: nowrap;
    align-items: center;
  }

  .footer {
    justify-content: end;
    margin-right: -0.5rem;
  }
</style>
