<script lang="ts">
  import type { Starter } from '../../engine/starters/starters';
  import { searchKey } from '../../text/fold';
  import { languageName } from '../../text/language-tags';
  import { formatBytes } from '../../text/numbers';
  import { runningJobs } from '../state/jobs.svelte';
  import { library } from '../state/library.svelte';
  import { notices } from '../state/notices.svelte';
  import { keep, kept } from '../state/router.svelte';
  import { OFFERED_STARTERS } from '../state/site';
  import { bytesToAdd, installStarters } from '../state/starters';
  import { lookupHref } from '../state/view';

  const FIRST_SHOWN = 6;

  let typed = $state(kept('language', ''));
  const showsAll = $derived(kept('all languages', false));
  const missing = $derived(
    OFFERED_STARTERS.filter((starter) => !library.items.some(({ id }) => id === starter.id)),
  );
  const namesOf = (tag: string): string[] => [
    tag,
    languageName(tag),
    new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? '',
  ];
  const fits = ({ language }: { language: string }): boolean =>
    namesOf(language).some((name) => searchKey(name).startsWith(searchKey(typed.trim())));
  const shown = $derived(
    typed.trim() ? missing.filter(fits) : missing.slice(0, showsAll ? undefined : FIRST_SHOWN),
  );

  /** Whoever adds a language means to use it. */
  async function add(starter: Starter): Promise<void> {
    if (!(await installStarters([starter]))) return;
    const pair = { from: starter.language, to: 'en' };
    await library.change('changeSettings', { pair });
    notices.show({
      text: `Added ${languageName(starter.language)}.`,
      link: { label: 'Look up', href: lookupHref('', pair) },
    });
  }
</script>

{#if missing.length}
  <section class="stack">
    <h2>Add a language</h2>
    <input
      type="search"
      aria-label="Find a language"
      placeholder="Find a language"
      bind:value={typed}
      onchange={() => keep('language', typed)}
    />
    <ul>
      {#each shown as starter (starter.id)}
        <li>
          <button
            aria-label="Add {languageName(starter.language)}, {formatBytes(bytesToAdd([starter]))}"
            disabled={runningJobs.list.length > 0}
            onclick={() => add(starter)}
          >
            {languageName(starter.language)}
            <span class="note">{formatBytes(bytesToAdd([starter]))}</span>
          </button>
        </li>
      {/each}
    </ul>
    {#if typed.trim() && shown.length === 0}
      <p class="note">
        {OFFERED_STARTERS.some(fits)
          ? 'You have that language already.'
          : 'That language does not come with the app. You can add your own files for it below.'}
      </p>
    {:else if !typed.trim() && shown.length < missing.length}
      <div class="row">
        <button class="quiet" onclick={() => keep('all languages', true)}>
          Show all {missing.length}
        </button>
      </div>
    {/if}
  </section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.5rem, 1fr));
    gap: 0.5rem;
  }

  li button {
    justify-content: space-between;
    width: 100%;
    padding-inline: 0.6rem;
    white-space: nowrap;
  }
</style>
