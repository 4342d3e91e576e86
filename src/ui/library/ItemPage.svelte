<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { libraryWorker } from '../../../workers/client.svelte';
  import { canLearnContext } from '../../engine/extracting/context-source';
  import { STARTER_LICENCES, starterOf } from '../../engine/starters/starters';
  import { languagesOfSide } from '../../item/item';
  import { hasModel, hasSentenceModels } from '../../item/models';
  import { isMyWords } from '../../item/my-words';
  import OwnWordList from '../my-words/OwnWordList.svelte';
  import { canParse } from '../../language/pack/shipped';
  import type { TermWork } from '../../item/term-work';
  import type { StoredItem } from '../../store/records';
  import { counted, formatBytes } from '../../text/numbers';
  import ContextOffer from '../translate/ContextOffer.svelte';
  import BackLink from '../shared/BackLink.svelte';
  import Confirm from '../shared/Confirm.svelte';
  import { describeItem, describeOrigin, describeSide } from '../shared/describe';
  import LanguageFields from '../shared/LanguageFields.svelte';
  import { library, sweep } from '../state/library.svelte';
  import { notices, reportFailure } from '../state/notices.svelte';
  import { href, replace, route } from '../state/router.svelte';
  import { lookupHref } from '../state/view';
  import DamageSection from './DamageSection.svelte';
  import ExportSection from './ExportSection.svelte';
  import GlossarySection from './GlossarySection.svelte';
  import NameField from './NameField.svelte';
  import RecipeSection from './RecipeSection.svelte';
  import SentencesSection from './SentencesSection.svelte';
  import StatisticsSection from './StatisticsSection.svelte';
  import UpdateOffer from './UpdateOffer.svelte';
  import WordList from './WordList.svelte';

  const { item }: { item: StoredItem } = $props();
  // A field may still save as the page goes, when `item` is gone.
  const id = untrack(() => item.id);
  const { about } = $derived(item);
  const side = $derived(route.param('side') === '1' && item.directions.length > 1 ? 1 : 0);
  let confirm: Confirm;
  const view = $derived({
    ...languagesOfSide(item.languages, side),
    only: item.id,
    isBack: side === 1,
  });

  let work = $state.raw<TermWork>();
  const readWork = (): Promise<unknown> =>
    libraryWorker.call('readTermWork', item.id).then((read) => (work = read), reportFailure);
  onMount(() => void readWork());
  const losses = $derived(
    new Intl.ListFormat('en-GB').format(
      [
        item.sentences && counted(item.sentences.pairs, 'sentence pair'),
        work?.reviews.length &&
          counted(work.reviews.length, 'decision on a term', 'decisions on terms'),
        work?.patterns !== undefined && 'edited patterns',
        hasSentenceModels(item) && !starterOf(item) && 'context models',
      ].filter((part) => typeof part === 'string'),
    ),
  );

  async function remove(): Promise<void> {
    const { name } = about;
    replace(href('library'));
    if (!(await library.change('deleteItem', id))) return;
    notices.withdrawUndo();
    notices.show({ text: `Deleted “${name}”.` });
    sweep();
  }
</script>

<div class="stack loose">
  <section class="stack">
    <BackLink href={href('library')} label="Library" />
    <h1><bdi>{about.name}</bdi></h1>
    <p class="note">
      {describeItem(item)} · {formatBytes(item.bytes)}<br /><bdi>{describeOrigin(about)}</bdi>
    </p>
    <div class="row">
      <a class="button primary" href={lookupHref('', view)}>Look up in it</a>
      {#if item.sentences || work?.reviews.length}
        <a class="button" href={href(`library/${item.id}/terms`, { side: side ? '1' : null })}>
          Review terms
        </a>
      {/if}
      {#if item.sentences}<a
          class="button"
          href={href(`library/${item.id}/check`, { side: side ? '1' : null })}
        >
          Check terms
        </a>{/if}
      <a class="button" href={href('build', { item: item.id, side: side ? '1' : null })}>
        Build from it
      </a>
    </div>
    {#if item.directions.length > 1}
      <label class="field">
        Direction
        <select
          bind:value={
            () => side,
            (chosen) => replace(href(`library/${item.id}`, { side: chosen ? '1' : null }))
          }
        >
          {#each [0, 1] as each (each)}<option value={each}>
              {describeSide(item, each)}
            </option>{/each}
        </select>
      </label>
    {/if}
  </section>

  <GlossarySection {item} />
  {#if item.isDamaged}<DamageSection {item} />{/if}
  <UpdateOffer items={[item]} />
  {#if about.recipe}<RecipeSection {item} recipe={about.recipe} />{/if}
  {#if item.sentences}<SentencesSection {item} pairs={item.sentences.pairs} />{/if}
  {#if hasModel(item, 'tree-context') || canLearnContext(item)}
    <section class="stack">
      <h2>Translating sentences</h2>
      {#if hasModel(item, 'tree-context')}<p>
          Paste a CoNLL-U sentence into Look up to see its tree transferred.
          {#if canParse(item.languages.from)}Plain text works too, if you search only this
            dictionary.{/if}
          Formemes such as n:of+X can be looked up like words.
        </p>
      {:else}<ContextOffer {item} />{/if}
    </section>
  {/if}
  <ExportSection {item} {side} />
  {#if isMyWords(item.id)}
    <section class="stack">
      <h2>Words</h2>
      <OwnWordList languages={languagesOfSide(item.languages, side)} />
    </section>
  {:else}<StatisticsSection statistics={item.directions[side].statistics} />
    <WordList {item} {side} {view} />{/if}

  {#if !item.edition}
    <section class="stack">
      <h2>Name and languages</h2>
      <NameField name={about.name} onrename={(name) => library.change('editItem', id, { name })} />
      {#if !isMyWords(item.id)}<LanguageFields
          languages={item.languages}
          onchange={(languages) => library.change('editItem', id, { languages })}
        />{/if}
    </section>
  {/if}

  {#if about.credits}
    <section class="stack">
      <h2>Sources</h2>
      <p class="note credits">{about.credits}</p>
      {#if starterOf(item)}<p>
          <a href={STARTER_LICENCES} target="_blank">Copyright notices and licence texts</a>
        </p>{/if}
    </section>
  {/if}

  {#if item.edition}
    <p class="note">
      It comes with this site, and is updated with it. You can switch it off in the Library.
    </p>
  {:else}<div class="row">
      <button class="danger" onclick={() => readWork().then(confirm.ask)}>
        Delete this dictionary
      </button>
    </div>{/if}
  <Confirm bind:this={confirm} title="Delete “{about.name}”?" action="Delete" onconfirm={remove}>
    {losses ? `Its ${losses} go with it.` : ''} This can’t be undone. Dictionaries built from it and your
    starred words stay.
  </Confirm>
</div>

<style>
  .credits {
    white-space: pre-line;
  }
</style>
