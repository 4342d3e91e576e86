<script lang="ts">
  import pencilIcon from 'lucide-static/icons/pencil.svg?raw';
  import { languageWorker } from '../../../workers/client.svelte';
  import type { EntryDetails } from '../../engine/words/entry-details';
  import { isMyWords } from '../../item/my-words';
  import { articleBefore } from '../../language/articles';
  import type { ShownEntry, ShownTranslation } from '../../lookup/answer';
  import {
    hasMeanings,
    MODEL_WRITTEN,
    shownMeanings,
    strongTranslations,
    UNCHECKED,
  } from '../../lookup/strong';
  import { memoriesFor, searchedAt } from '../../store/searched';
  import { counted } from '../../text/numbers';
  import { describeLanguages } from '../shared/describe';
  import Quote from '../shared/Quote.svelte';
  import Word from '../shared/Word.svelte';
  import { library } from '../state/library.svelte';
  import { keep, kept } from '../state/router.svelte';
  import Chips from './Chips.svelte';
  import ClassLine from './ClassLine.svelte';
  import { corpusOf } from './corpus-of';
  import Credits from './Credits.svelte';
  import HintList from './HintList.svelte';
  import Meanings from './Meanings.svelte';
  import { starOf, toSavedWord } from './saved-words';
  import Speaker from './Speaker.svelte';
  import StarButton from './StarButton.svelte';
  import Translations from './Translations.svelte';
  import WhyThese from './WhyThese.svelte';
  import { lookupHref, turned, viewOf, type View } from '../state/view';
  import Icon from '../shared/Icon.svelte';

  const MOST_MEMORIES = 3;
  /** An entry that is only passed while typing needs no details. */
  const PAUSE_MS = 120;

  interface Props {
    entry: ShownEntry;
    /** All that are shown together, itself among them. */
    beside: readonly ShownEntry[];
    view: View;
    /** The one that the word was tapped in, which is starred with it. */
    sentence?: string;
    /** It is the last answer's, and is about to be replaced. */
    isStale?: boolean;
    onedit?: () => void;
  }

  const { entry, beside, view, sentence, isStale, onedit }: Props = $props();
  const { origin, word, count, translations, forbidden, related, kind, figures, isThin } =
    $derived(entry);
  const ownView = $derived(viewOf(origin, view));

  const corpus = $derived(corpusOf(origin, library.items));
  const saved = $derived({ ...toSavedWord(entry), sentence });
  const star = $derived(starOf(saved));

  /** A memory's examples of a word are shown once: in its own entry, or else in the first without any. */
  const memories = $derived.by(() => {
    const alike = beside.filter(
      (each) => each.word === word && each.origin.isOpposite === origin.isOpposite,
    );
    if (alike.find((each) => !corpusOf(each.origin, library.items)) !== entry) return [];
    return memoriesFor(origin, library.items)
      .filter(({ item }) => !alike.some((each) => each.origin.itemId === item.id))
      .slice(0, MOST_MEMORIES);
  });

  const subject = $derived(JSON.stringify([origin.itemId, origin.side, origin.from, word]));
  let found = $state.raw<{ subject: string; details: EntryDetails }>();
  const details: Partial<EntryDetails> = $derived(found?.subject === subject ? found.details : {});
  const { inflections = [], phrases = [], synonyms } = $derived(details);
  $effect(() => {
    const asked = subject;
    const timer = setTimeout(async () => {
      const searched = searchedAt(origin, library.items);
      // The entry stands without them, and a search reports whatever is wrong.
      const details =
        searched &&
        (await languageWorker.call('entryDetails', word, searched).catch(() => undefined));
      if (details && asked === subject) found = { subject, details };
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  });
  const leadingClass = $derived(translations[0].wordClass ?? inflections.at(0)?.wordClass);
  const gender = $derived(entry.gender ?? inflections.at(0)?.gender);
  const article = $derived(
    kind && leadingClass === 'NOUN' ? articleBefore(word, gender, origin.from) : '',
  );

  const strong = $derived(strongTranslations(entry));
  const meanings = $derived(
    shownMeanings({ ...entry, synonyms, examples: details.examples }, strong),
  );
  const isByMeaning = $derived(hasMeanings(entry));
  /** Meanings name their own classes, so after them a class is worth a line only for its forms. */
  const formsAtFoot = $derived(
    isMyWords(origin.itemId)
      ? []
      : inflections.filter(({ grids }) => !kind || (isByMeaning && grids.length)),
  );
  const weak = $derived(translations.filter((each) => !strong.includes(each)));

  const weakName = $derived(`weak ${origin.itemId} ${origin.side} ${word}`);
  const showsWeak = $derived(kept(weakName, false));
</script>

{#snippet examples({ word: translation, example }: ShownTranslation)}
  {#if example}<Quote {...example} languages={origin} />{/if}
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

{#snippet list(shown: readonly ShownTranslation[], isFaint: boolean)}
  <Translations
    translations={shown}
    language={origin.to}
    view={turned(ownView)}
    isThin={isFaint}
    figures={isByMeaning ? 'none' : figures}
    below={examples}
  />
{/snippet}

<article class="card" aria-hidden={isStale || undefined}>
  <div class="heading">
    <div class="headword">
      {#if article}<span class="article" lang={origin.from}>{article}</span>{/if}
      <h2><Word {word} language={origin.from} /></h2>
      {#if entry.reading && entry.reading !== word}<span class="reading" lang={origin.from}>
          {entry.reading}
        </span>{/if}
      {#if entry.latin}<bdi class="reading" translate="no">{entry.latin}</bdi>{/if}
      {#if entry.sound}<bdi class="sound" translate="no">/{entry.sound}/</bdi>{/if}
    </div>
    <Speaker text={word} language={origin.from} />
    {#if onedit}<button
        class="icon"
        aria-label="Add or correct a translation of {word}"
        title="Add or correct"
        onclick={onedit}
      >
        <Icon svg={pencilIcon} size={18} />
      </button>{/if}
    <StarButton {saved} {star} />
  </div>
  <p class="note">
    {#if origin.isOpposite}<strong>
        {origin.from ? describeLanguages(origin) : 'The other direction'}
      </strong> ·{/if}
    {#if !kind && count !== null}{origin.isEstimate ? 'about ' : ''}{counted(count, 'occurrence')} ·{/if}
    {#if isThin}<strong>thin evidence</strong> ·{/if}
    {#if origin.isLeftInEnglish}<strong>
        Only in English
      </strong>{:else if origin.isThroughEnglish}Through English{:else}<bdi>
        {origin.itemName}
      </bdi>{/if}{origin.isEstimate ? ', estimated from its other direction' : ''}
  </p>

  {#if star?.sentence}<p class="note">
      Starred in “<Word word={star.sentence} language={origin.from} />”
    </p>{/if}

  {#if isByMeaning}
    <Meanings {meanings} languages={origin} view={ownView} below={examples} />
  {:else}
    {#each meanings as { wordClass, words }, i (i)}
      {#if kind && kind !== 'form'}
        <ClassLine
          {word}
          language={origin.from}
          {wordClass}
          {gender}
          inflection={inflections.find((each) => each.wordClass === wordClass)}
        />
      {/if}
      {@render list(words, isThin)}
    {/each}
  {/if}
  {#if translations.some(({ isSign }) => isSign)}<p class="note">{MODEL_WRITTEN}</p>{/if}
  {#if weak.length}
    <details
      bind:open={() => showsWeak, (isOpen) => isOpen !== showsWeak && keep(weakName, isOpen)}
    >
      <summary>{weak.length}{entry.hasMore ? '+' : ''} more</summary>
      {#if showsWeak}{@render list(weak, true)}{/if}
    </details>
  {/if}

  {#each forbidden as each, i (i)}
    <p class="forbidden">
      <strong>Don’t use</strong>
      <Word word={each.word} language={origin.to} />
      {#if each.note}<span class="note">· <bdi>{each.note}</bdi></span>{/if}
    </p>
  {/each}

  {#each formsAtFoot as inflection (inflection.wordClass)}
    <ClassLine
      {word}
      language={origin.from}
      {...inflection}
      gender={entry.gender ?? inflection.gender}
      {inflection}
    />
  {/each}
  {#if isByMeaning && entry.gender && !article && !formsAtFoot.some((each) => each.gender)}
    <ClassLine {word} language={origin.from} wordClass="NOUN" {gender} />
  {/if}
  <WhyThese {origin} {word} />

  {#if phrases.length}
    <h3 class="label">Phrases</h3>
    <HintList hints={phrases} linkTo={(hint) => lookupHref(hint.word, ownView)} />
  {/if}

  {#each memories as { item, side } (item.id)}
    {#await import('../shared/Examples.svelte') then { default: Examples }}
      <Examples
        {item}
        query={{ phrase: word, side, isExact: true }}
        firstSize={1}
        title="In {item.about.name}"
      />
    {/await}
  {/each}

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
  {#if meanings.some(({ words }) => words.some(({ example }) => example))}<p class="note">
      <small>{UNCHECKED}</small>
    </p>{/if}
  <Credits itemIds={[origin.itemId]} />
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

  .headword {
    flex: 1;
    min-width: 0;
  }

  .article,
  .reading {
    color: var(--soft-ink);
    font: 1.25rem var(--serif);
  }

  .reading,
  .sound {
    display: inline-block;
    margin-left: 0.25rem;
  }

  .sound {
    color: var(--soft-ink);
  }

  h2 {
    display: inline;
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
</style>
