<script lang="ts">
  import chevronDownIcon from 'lucide-static/icons/chevron-down.svg?raw';
  import chevronUpIcon from 'lucide-static/icons/chevron-up.svg?raw';
  import { tick } from 'svelte';
  import { isMyWords } from '../../item/my-words';
  import { describeItem } from '../shared/describe';
  import { library } from '../state/library.svelte';
  import { href } from '../state/router.svelte';
  import Icon from '../shared/Icon.svelte';

  // My words always comes first.
  const movable = $derived(library.items.filter(({ id }) => !isMyWords(id)));
  const items = $derived([...library.items.filter(({ id }) => isMyWords(id)), ...movable]);

  async function move(id: string, step: -1 | 1, button: HTMLButtonElement): Promise<void> {
    await library.change('moveItem', id, step);
    await tick();
    // Moving a row drops the focus, and at either end its button is disabled.
    (button.disabled
      ? button.parentElement?.querySelector<HTMLElement>('button:enabled')
      : button
    )?.focus();
  }
</script>

{#if items.length}
  <ol class="card">
    {#each items as item (item.id)}
      {const { name } = $derived(item.about)}
      <li class={{ off: !item.enabled }}>
        <label class="check" title="Use in look-up">
          <input
            type="checkbox"
            aria-label="Use {name} in look-up"
            checked={item.enabled}
            onchange={(event) =>
              library.change('editItem', item.id, { enabled: event.currentTarget.checked })}
          />
        </label>
        <a href={href(`library/${item.id}`)}>
          <bdi>{name}</bdi>
          <span class="note">
            {describeItem(item)}{item.enabled ? '' : ' · switched off'}{#if item.isDamaged}&nbsp;· <strong
                class="danger"
              >
                damaged
              </strong>{/if}
          </span>
        </a>
        {#if movable.length > 1 && movable.includes(item)}
          <button
            class="icon"
            aria-label="Move {name} up"
            disabled={item === movable[0]}
            onclick={(event) => move(item.id, -1, event.currentTarget)}
          >
            <Icon svg={chevronUpIcon} />
          </button>
          <button
            class="icon"
            aria-label="Move {name} down"
            disabled={item === movable.at(-1)}
            onclick={(event) => move(item.id, 1, event.currentTarget)}
          >
            <Icon svg={chevronDownIcon} />
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if items.length > 1}<p class="note">
      Look-up uses the ticked dictionaries, in this order.
    </p>{/if}
{:else}
  <p class="advice">
    Your library is empty. Add a language or a file of your own, or restore a backup.
  </p>
{/if}

<style>
  ol {
    padding: 0;
  }

  li {
    display: flex;
    align-items: center;
    padding: 0.25rem;
  }

  li + li {
    border-top: 1px solid var(--rule);
  }

  label {
    flex: none;
    justify-content: center;
    width: var(--touch);
  }

  a {
    display: grid;
    flex: 1;
    justify-items: start;
    padding-block: 0.5rem;
    text-decoration: none;
  }

  bdi {
    font: 600 1.125rem/1.3 var(--serif);
  }

  a:hover bdi {
    text-decoration: underline;
  }

  .off bdi {
    color: var(--soft-ink);
  }
</style>
