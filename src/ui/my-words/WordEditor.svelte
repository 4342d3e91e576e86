<!-- Adds, corrects and hides a word's translations. The dictionaries stay as they are, and “My words” overrules them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { OwnWord } from '../../item/my-words';
  import type { Languages } from '../../ptd/languages';
  import { languageName } from '../../text/language-tags';
  import { ignoreSecondClick } from '../shared/double-click';
  import LeftDrafts from '../shared/LeftDrafts.svelte';
  import Word from '../shared/Word.svelte';
  import { tabDraftOf } from '../state/tab-draft.svelte';
  import { LONGEST } from '../terms/desk.svelte';
  import type { Edited } from './editing';
  import { saveOwnWords, watchOwnWords } from './own-words.svelte';

  const { edited, onclose }: { edited: Edited; onclose: () => void } = $props();
  const { word, offered } = $derived(edited);
  const languages = $derived<Languages>(edited.languages);
  const words = watchOwnWords(() => languages);
  const own = $derived(
    new Map(words.all.flatMap((each) => (each.word === word ? [[each.translation, each]] : []))),
  );
  const rows = $derived(
    [...new Set([...offered, ...own.keys()])].map(
      (translation): OwnWord => own.get(translation) ?? { word, translation, note: '' },
    ),
  );

  /** The note is null until it is typed in, so that an untouched one overwrites nothing. */
  const EMPTY = { translation: '', note: null as string | null, corrects: '' };
  const titleOf = ({ translation, note }: typeof EMPTY): string => translation || (note ?? '');
  const draft = $derived(tabDraftOf(`own/${languages.from}/${languages.to}/${word}`, { titleOf }));
  $effect(() => {
    const [opened, name] = [draft, `own ${word}`];
    untrack(() => opened.openOrTake(name));
  });
  const form = $derived(draft.value ?? EMPTY);
  const change = (changed: Partial<typeof EMPTY>): void => {
    const next = { ...form, ...changed };
    void draft.set(titleOf(next) || next.corrects ? next : undefined);
  };
  let field = $state<HTMLInputElement>();

  const labelOf = ({ verdict }: OwnWord): string =>
    verdict === 'hidden' ? 'Show again' : verdict ? 'Remove' : 'Hide';

  function toggle({ translation, verdict }: OwnWord): void {
    const now = verdict === 'hidden' ? 'shown again' : verdict ? 'removed' : 'hidden';
    const edit = { word, translation, verdict: verdict ? undefined : ('hidden' as const) };
    void saveOwnWords(languages, [edit], `“${translation}” is ${now}.`);
  }

  function correct({ translation }: OwnWord): void {
    change({ translation, note: null, corrects: translation });
    field?.focus();
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { translation, note, corrects } = form;
    if (!translation.trim()) return;
    const edits = [
      { word, translation, note: note ?? undefined, replaces: corrects, verdict: 'added' as const },
    ];
    if (!(await saveOwnWords(languages, edits, `“${translation.trim()}” is in My words.`))) return;
    change(EMPTY);
    onclose();
  }

  function reveal(card: HTMLElement): void {
    card.scrollIntoView({ block: 'nearest' });
    // It also comes back with its place, and must not take the keys from the search box then.
    if (!document.activeElement?.matches('input, textarea'))
      card.querySelector('input')?.focus({ preventScroll: true });
  }
</script>

<section class="card stack" aria-label="Your words for {word}" {@attach reveal}>
  <div class="row apart">
    <h2>Your words for <Word {word} language={languages.from} /></h2>
    <button class="quiet" onclick={onclose}>Close</button>
  </div>
  <LeftDrafts {draft} />
  <form class="stack" {onsubmit}>
    <div class="fields">
      <label class="field">
        {form.corrects ? `In place of “${form.corrects}”` : `In ${languageName(languages.to)}`}
        <input
          bind:this={field}
          bind:value={() => form.translation, (translation) => change({ translation })}
          lang={languages.to}
          dir="auto"
          autocapitalize="off"
          maxlength={LONGEST.term}
        />
      </label>
      <label class="field">
        Note <input
          bind:value={
            () => form.note ?? own.get(form.corrects)?.note ?? '', (note) => change({ note })
          }
          dir="auto"
          maxlength={LONGEST.note}
        />
      </label>
    </div>
    <div class="row">
      <button class="primary" disabled={!form.translation.trim()}>
        {form.corrects ? 'Save' : 'Add'}
      </button>
      {#if form.corrects}<button type="button" onclick={() => change(EMPTY)}>Cancel</button>{/if}
    </div>
  </form>
  {#if rows.length}
    <ul onclickcapture={ignoreSecondClick}>
      {#each rows as row (row.translation)}
        <li class="row">
          <svelte:element this={row.verdict === 'hidden' ? 's' : 'span'} class="text">
            <Word word={row.translation} language={languages.to} />
          </svelte:element>
          {#if row.verdict !== 'hidden'}<button
              class="quiet"
              aria-label="Change {row.translation}"
              onclick={() => correct(row)}
            >
              Change
            </button>{/if}
          <button
            class="quiet"
            aria-label="{labelOf(row)} {row.translation}"
            onclick={() => toggle(row)}
          >
            {labelOf(row)}
          </button>
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    padding-block: 0.25rem 0.75rem;
    border-color: var(--accent);
  }

  .row {
    flex-wrap: nowrap;
  }

  li {
    border-top: 1px solid var(--rule);
  }

  li button {
    flex: none;
  }

  .text {
    flex: 1;
    font-family: var(--serif);
  }
</style>
