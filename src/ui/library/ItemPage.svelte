<script lang="ts">
  import { hasModel, type StoredItem } from '../../store/records';
  import { formatBytes } from '../../text/numbers';
  import { contextSource } from '../gloss/context-source';
  import ContextOffer from '../gloss/ContextOffer.svelte';
  import { lookupHref } from '../state/view';
  import { languagesOfSide } from '../../ptd/item';
  import BackLink from '../shared/BackLink.svelte';
  import Confirm from '../shared/Confirm.svelte';
  import { describeItem, describeSide } from '../shared/describe';
  import LanguageFields from '../shared/LanguageFields.svelte';
  import { library, sweep } from '../state/library.svelte';
  import { notices } from '../state/notices.svelte';
  import { href, replace, route } from '../state/router.svelte';
  import DamageSection from './DamageSection.svelte';
  import ExportSection from './ExportSection.svelte';
  import RecipeSection from './RecipeSection.svelte';
  import SentencesSection from './SentencesSection.svelte';
  import StatisticsSection from './StatisticsSection.svelte';
  import WordList from './WordList.svelte';

  const { item }: { item: StoredItem } = $props();
  const { about } = $derived(item);
  const side = $derived(route.param('side') === '1' && item.directions.length > 1 ? 1 : 0);
  let confirm: Confirm;
  const view = $derived({
    ...languagesOfSide(item.languages, side),
    only: item.id,
    isBack: side === 1,
  });

  function rename(input: HTMLInputElement): void {
    const name = input.value.trim();
    if (name) void library.change('editItem', item.id, { name });
    else input.value = about.name;
  }

  async function remove(): Promise<void> {
    const [id, name] = [item.id, about.name];
    replace(href('library'));
    if (await library.change('deleteItem', id)) notices.show({ text: `Deleted “${name}”.` });
    sweep();
  }
</script>

<div class="stack loose">
  <section class="stack">
    <BackLink href={href('library')} label="Library" />
    <h1><bdi>{about.name}</bdi></h1>
    <p class="note">
      {describeItem(item)} · {formatBytes(item.bytes)}<br /><bdi>{about.origin}</bdi>
    </p>
    <div class="row">
      <a class="button primary" href={lookupHref('', view)}>Look up in it</a>
      {#if item.sentences}
        <a class="button" href={href(`library/${item.id}/terms`, { side: side ? '1' : null })}>
          Review terms
        </a>
      {/if}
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

  {#if item.isDamaged}<DamageSection {item} />{/if}
  {#if about.recipe}<RecipeSection {item} recipe={about.recipe} />{/if}
  {#if item.sentences}<SentencesSection {item} pairs={item.sentences.pairs} />{/if}
  {#if item.models?.length || contextSource(item)}
    <section class="stack">
      <h2>Context</h2>
      {#if hasModel(item, 'tree-context')}<p>
          Paste a CoNLL-U sentence into Look up to see its tree transferred. Formemes such as n:of+X
          can be looked up like words.
        </p>{:else if hasModel(item, 'context')}<p>
          Paste a sentence into Look up: each word gets the translation that fits there.
        </p>
      {:else}<ContextOffer {item} />{/if}
    </section>
  {/if}
  <StatisticsSection statistics={item.directions[side].statistics} />
  <WordList {item} {side} {view} />
  <ExportSection {item} {side} />

  <section class="stack">
    <h2>Name and languages</h2>
    <label class="field">
      Name <input
        value={about.name}
        dir="auto"
        maxlength="120"
        onchange={(event) => rename(event.currentTarget)}
      />
    </label>
    <LanguageFields
      languages={item.languages}
      onchange={(languages) => library.change('editItem', item.id, { languages })}
    />
  </section>

  {#if about.credits}
    <section class="stack">
      <h2>Sources</h2>
      <p class="note credits">{about.credits}</p>
    </section>
  {/if}

  <div class="row">
    <button class="danger" onclick={() => confirm.ask()}>Delete this dictionary</button>
  </div>
  <Confirm bind:this={confirm} title="Delete “{about.name}”?" action="Delete" onconfirm={remove}>
    This can’t be undone{item.sentences
      ? ', and its sentences and your decisions on its terms go for good'
      : ''}. Dictionaries built from it and your starred words stay.
  </Confirm>
</div>

<style>
  .credits {
    white-space: pre-line;
  }
</style>
