<script lang="ts">
  import { languagesOfSide } from '../../item/item';
  import BackLink from '../shared/BackLink.svelte';
  import { importing } from '../import/importing.svelte';
  import ImportReview from '../import/ImportReview.svelte';
  import { library } from '../state/library.svelte';
  import { href, route } from '../state/router.svelte';
  import CheckList from '../terms/CheckList.svelte';
  import TermsPage from '../terms/TermsPage.svelte';
  import AddSection from './AddSection.svelte';
  import ItemList from './ItemList.svelte';
  import ItemPage from './ItemPage.svelte';
  import LanguageList from './LanguageList.svelte';
  import StorageSection from './StorageSection.svelte';
  import UpdateOffer from './UpdateOffer.svelte';

  const [itemId, part] = $derived(route.detail.split('/'));
  const item = $derived(library.items.find(({ id }) => id === itemId));
  const side = $derived(route.param('side') === '1' ? 1 : 0);
</script>

{#if item && part === 'terms'}
  {#key `${item.contentId} ${side}`}<TermsPage {item} {side} />{/key}
{:else if item?.sentences && part === 'check'}
  <div class="stack">
    <BackLink href={href(`library/${item.id}`)} label={item.about.name} />
    <h1>Check terms</h1>
    {#key `${item.contentId} ${side}`}<CheckList
        name={item.about.name}
        segments={{ item, side }}
        remarks={item.about.remarks}
        languages={languagesOfSide(item.languages, side)}
      />{/key}
  </div>
{:else if item}
  {#key item.id}<ItemPage {item} />{/key}
{:else if route.detail}
  <div class="stack">
    <h1>Not in the library</h1>
    <p>This dictionary has been deleted. <a href={href('library')}>See the others.</a></p>
  </div>
{:else if importing.previews.length}
  <ImportReview />
{:else}
  <div class="stack loose">
    <section class="stack">
      <h1>Library</h1>
      <UpdateOffer items={library.items} />
      <ItemList />
    </section>
    <LanguageList />
    <AddSection />
    <StorageSection />
  </div>
{/if}
