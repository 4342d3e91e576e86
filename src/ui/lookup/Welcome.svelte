<script lang="ts">
  import { STARTERS } from '../../engine/starters/starters';
  import UpdateOffer from '../library/UpdateOffer.svelte';
  import OfflineStatus from '../shared/OfflineStatus.svelte';
  import { library } from '../state/library.svelte';
  import { site } from '../state/site';
  import { itemsIn, searchedIn, type View } from '../state/view';
  import { switchHistory } from './erase-history';
  import SavedWords from './SavedWords.svelte';

  const { view }: { view: View } = $props();
  const items = $derived(itemsIn(searchedIn(view, library.items)));
  const isNew = $derived(library.stars.length + library.history.length === 0);
</script>

<div class="stack loose">
  <UpdateOffer {items} />
  {#if isNew && library.items.length}
    <section class="stack intro">
      <h2><bdi>{site?.title ?? 'A dictionary that tells you how sure it is'}</bdi></h2>
      <p>
        Type a word or a sentence in either language; accents are optional. A percentage says how
        often a translation is the one used.
      </p>
      {#if !site}<p class="note">
          For another language, tap one of the two above. There are {STARTERS.length} besides English.
        </p>{/if}
    </section>
  {/if}
  {#if items.some(({ phrasebook }) => phrasebook)}<div class="book">
      {#await import('./Phrasebook.svelte') then { default: Phrasebook }}<Phrasebook
          {view}
          isShort={!isNew}
        />{/await}
    </div>{/if}
  <SavedWords title="Starred" list="stars" />
  <SavedWords title="Recent" list="history" />
  <div>
    <label class="check note">
      <input
        type="checkbox"
        checked={library.settings.keepsHistory}
        onchange={(event) => switchHistory(event.currentTarget.checked)}
      />
      Keep a history of recent words
    </label>
    <OfflineStatus />
  </div>
</div>

<style>
  .intro {
    margin-top: 1.5rem;
  }

  /* The lists below stay put while it is read. */
  .book {
    min-height: 5.6rem;
  }
</style>
