<script lang="ts">
  import OfflineStatus from '../shared/OfflineStatus.svelte';
  import { library } from '../state/library.svelte';
  import { switchHistory } from './erase-history';
  import SavedWords from './SavedWords.svelte';

  const isNew = $derived(library.stars.length + library.history.length === 0);
</script>

<div class="stack loose">
  {#if isNew && library.items.length}
    <section class="stack intro">
      <h2>A dictionary that tells you how sure it is</h2>
      <p>
        Type a word or a sentence in either language; accents are optional. The percentages say how
        often each translation comes up in real translations and word lists.
      </p>
      <p class="note">
        ⇄ marks a translation that also translates back to your word. In a search, * stands for any
        letters and ? for one.
      </p>
    </section>
  {/if}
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
</style>
