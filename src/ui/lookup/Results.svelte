<script lang="ts">
  import type { Interpretation } from '../../engine/words/interpret';
  import { myWordsFor } from '../../item/my-words';
  import { NONE } from '../../ptd/dictionary';
  import { edit, editedUnder } from '../my-words/editing';
  import { isEmptyAnswer, type Hint, type ShownEntry } from '../../lookup/answer';
  import { UNCHECKED } from '../../lookup/strong';
  import { foldCase, searchKey } from '../../text/fold';
  import { counted } from '../../text/numbers';
  import { isSentence } from '../../text/units';
  import { trailing } from '../shared/trailing.svelte';
  import Word from '../shared/Word.svelte';
  import { library } from '../state/library.svelte';
  import { href } from '../state/router.svelte';
  import { itemsIn, lookupHref, searchedIn, viewOf } from '../state/view';
  import Chips from './Chips.svelte';
  import Credits from './Credits.svelte';
  import EntryCard from './EntryCard.svelte';
  import HintList from './HintList.svelte';
  import type { Outcome } from './search.svelte';

  interface Props {
    outcome: Outcome;
    onretry: () => void;
    /** The one that the word was tapped in. */
    sentence?: string;
    /** The box has another query by now, whose answer is on its way. */
    isOvertaken?: boolean;
  }

  const MOST_EDITED = 12;
  /** In words. */
  const LONGEST_OWN = 5;

  const { outcome, onretry, sentence, isOvertaken }: Props = $props();
  const { query, view, answer, problem, failures = [] } = $derived(outcome);
  const { warnings, suggestions } = $derived(answer);
  const entries = $derived(outcome.interpretation?.entries ?? answer.entries);
  // The first card fills a phone's screen, and does not wait for the others to be drawn.
  const settled = trailing(() => entries, []);
  const drawn = $derived(
    entries.length ? [entries[0], ...settled.current.slice(1, entries.length)] : [],
  );

  const {
    inflected = [],
    notes = [],
    spelling,
    language = null,
    parts = [],
    lemmaLeads = false,
  } = $derived(outcome.interpretation ?? {}) as Partial<Interpretation>;

  const {
    guess,
    passage,
    trees,
    matches = [],
    phrases = [],
    phrasebook,
  } = $derived(outcome.interpretation ?? {}) as Partial<Interpretation>;
  /** Nothing is known to be missing yet. */
  const isPending = $derived(outcome.isInterpreting ?? false);
  const isExplained = $derived(
    inflected.length + parts.length > 0 ||
      Boolean(passage ?? trees ?? phrasebook) ||
      (isPending && isSentence(query)),
  );

  const corpora = $derived(
    searchedIn(view, library.items).flatMap(({ item }) => (item.sentences ? [item] : [])),
  );
  const isOtherSpelling = (word: string): boolean =>
    searchKey(word) === searchKey(query.trim()) &&
    foldCase(word, view.from) !== foldCase(query.trim().normalize(), view.from);
  const linkTo = ({ word, origin }: Hint): string => lookupHref(word, viewOf(origin, view));

  const edited = $derived(editedUnder(query));
  function editEntry({ word, origin, translations }: ShownEntry): void {
    const offered = translations
      .slice(0, origin.isLeftInEnglish ? 0 : MOST_EDITED)
      .flatMap((each) => (each.word === NONE ? [] : each.word));
    edit({ query, word, languages: viewOf(origin, view), offered });
  }
  const mayAdd = $derived(
    myWordsFor(view) &&
      !edited &&
      !isPending &&
      !isOvertaken &&
      !entries.length &&
      !inflected.length &&
      !trees &&
      !query.includes('*') &&
      query.split(' ').length <= LONGEST_OWN,
  );

  const lists = $derived([
    ['Spelled alike', answer.forms],
    ['Words that fit the pattern', answer.patternMatches],
    ['Suggestions', entries.length || sentence ? [] : suggestions],
    ['Words in it', isExplained ? [] : answer.parts],
    ['Perhaps related', outcome.interpretation?.alike ?? []],
    ['Near spellings', isExplained ? [] : answer.near],
  ] as const);
</script>

{#if problem}
  <div class="stack">
    <p class="problem" role="alert">The search failed. {problem}</p>
    <p class="note">
      Nothing has been changed. If trying again doesn’t help, reload: your search is kept.
    </p>
    <div class="row">
      <button onclick={onretry}>Try again</button><button onclick={() => location.reload()}>
        Reload
      </button>
    </div>
  </div>
{:else}
  <p class="unseen" role="status">
    {#if passage || trees}The translation is ready{:else}
      {counted(entries.length + warnings.length + inflected.length, 'entry', 'entries')}, {counted(
        suggestions.length,
        'suggestion',
      )}
    {/if}
  </p>
  <div class="stack" data-query={query}>
    {#each failures as failure (failure)}
      <p class="problem" role="alert">
        Left out of this search: {failure}. <a href={href('library')}>Open the Library</a>
      </p>
    {/each}
    {#if entries.length && suggestions.length && !sentence}
      <Chips
        label="Suggestions"
        isOneLine
        links={suggestions.map(({ word, latin, origin }) => ({
          word,
          latin,
          language: origin.from,
          href: lookupHref(word, viewOf(origin, view)),
        }))}
      />
    {/if}
    {#if answer.likelier.length}
      <section class="likelier">
        <h2 class="label">Did you mean</h2>
        <HintList hints={answer.likelier} {linkTo} />
      </section>
    {/if}
    {#if edited}
      {#await import('../my-words/WordEditor.svelte') then { default: WordEditor }}<WordEditor
          {edited}
          onclose={() => edit(null)}
        />{/await}
    {/if}
    {#if matches.length}
      {#await import('../shared/Matches.svelte') then { default: Matches }}<Matches
          {matches}
          languages={passage?.origin ?? view}
        />{/await}
    {/if}
    {#if phrasebook}
      {#await import('./PhrasebookRows.svelte') then { default: Rows }}<Rows {phrasebook} />{/await}
      <p class="note">{UNCHECKED}</p>
    {/if}
    {#each phrases as found, i (i)}
      {#await import('./PhraseCard.svelte') then { default: PhraseCard }}<PhraseCard
          query={query.trim()}
          {found}
          {view}
        />{/await}
    {/each}
    {#each warnings as warning, i (i)}
      {#await import('./WarningCard.svelte') then { default: WarningCard }}<WarningCard
          {warning}
          {view}
        />{/await}
    {/each}
    {#if entries.length && !lemmaLeads && entries.every(({ word }) => isOtherSpelling(word))}
      <p class="note">
        No entry is spelled “<Word word={query.trim()} />”. With other accents:
      </p>{/if}
    {#snippet cards(list: readonly ShownEntry[])}
      {#each list as entry, i (i)}<EntryCard
          {entry}
          beside={list === drawn ? entries : list}
          isStale={list === drawn && entry !== entries[i]}
          {view}
          {sentence}
          onedit={myWordsFor(view) && (() => editEntry(entry))}
        />{/each}
    {/snippet}
    {#if !lemmaLeads}{@render cards(drawn)}{/if}
    {#snippet formNotes()}
      {#if notes.length}{#await import('./FormNotes.svelte') then { default: FormNotes }}<FormNotes
            word={spelling ?? query.trim()}
            {notes}
            {language}
            entries={inflected.length + entries.length > 1 ? inflected : []}
          />{/await}{/if}
    {/snippet}
    <!-- Over a text there is room for little, and the meaning matters most. -->
    {#if !sentence}{@render formNotes()}{/if}
    {#if inflected.length || parts.length}
      {@render cards(inflected)}
      {#if lemmaLeads}{@render cards(entries)}{/if}
      {#if parts.length}
        <section>
          <h2 class="label">Made of</h2>
          <HintList hints={parts} {linkTo} />
        </section>
      {/if}
    {:else if trees}
      {#await import('../translate/TreesCard.svelte') then { default: TreesCard }}<TreesCard
          {trees}
          {view}
        />{/await}
    {:else if passage}
      <!-- A card keeps its last translation while the next is made, which suits only the same languages. -->
      {#key `${view.from} ${view.to}`}
        {#await import('../translate/TranslationCard.svelte') then { default: TranslationCard }}<TranslationCard
            {passage}
            {view}
          />{/await}{/key}
    {:else if isPending && !entries.length}
      <p class="note">Looking further…</p>
    {:else if !entries.length && !phrasebook && !warnings.length && !suggestions.length && !answer.patternMatches.length && !failures.length}
      <p>No entry for “<Word word={query.trim().slice(0, 80)} language={view.from} />”.</p>
    {/if}
    {#if sentence}{@render formNotes()}{/if}
    {#if outcome.elsewhere?.length}
      <section>
        <h2 class="label">In your other dictionaries</h2>
        <HintList
          hints={outcome.elsewhere}
          namesLanguages
          linkTo={({ word, origin: { from, to } }) => lookupHref(word, { from, to })}
        />
      </section>
    {:else if isEmptyAnswer(answer) && !isExplained && !guess?.isSure && !isPending && !failures.length}
      <p class="note">
        Try the start of the word, or a pattern: * stands for any letters and ? for one.
      </p>
    {/if}
    {#each lists as [title, hints] (title)}
      {#if hints.length}
        <section>
          <h2 class="label">{title}</h2>
          <HintList {hints} {linkTo} />
        </section>
      {/if}
    {/each}
    {#if guess?.isSure && !warnings.length}
      {#await import('../translate/GuessCard.svelte') then { default: GuessCard }}<GuessCard
          word={query.trim()}
          {guess}
          {view}
        />{/await}
    {/if}
    {#if mayAdd}<div class="row">
        <button
          class="quiet"
          onclick={() => edit({ query, word: query.trim(), languages: view, offered: [] })}
        >
          Add your own translation
        </button>
      </div>{/if}
    {#each trees ? [] : corpora as item (item.id)}
      {#await import('./PhraseSearch.svelte') then { default: PhraseSearch }}
        <PhraseSearch
          {item}
          phrase={query}
          isOffered={entries.length === 0 &&
            suggestions.length === 0 &&
            query.split(' ').length < 5}
        />
      {/await}
    {/each}
    {#if !entries.length && !inflected.length}
      <Credits itemIds={itemsIn(searchedIn(view, library.items)).map(({ id }) => id)} />
    {/if}
  </div>
{/if}

<style>
  section {
    margin-top: 0.5rem;
  }

  .likelier {
    margin-block: 0 -0.5rem;
  }
</style>
