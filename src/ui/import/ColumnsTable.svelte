<script lang="ts">
  import arrowLeftRightIcon from 'lucide-static/icons/arrow-left-right.svg?raw';
  import { ROLES, type Layout, type ReadOptions, type Role } from '../../formats/options';
  import { ignoreSecondClick } from '../shared/double-click';
  import Icon from '../shared/Icon.svelte';

  interface Props {
    layout: Layout;
    /** Where the user said that the table starts. */
    startLine?: number;
    onchange: (changed: ReadOptions) => void;
    onswap: (columns: readonly Role[]) => void;
  }

  const { layout, startLine, onchange, onswap }: Props = $props();
  const { rows, lines, hasHeader, splits, splitsLines } = $derived(layout);
  const width = $derived(
    Math.max(layout.columns.length, ...rows.map((cells) => cells.findLastIndex(Boolean) + 1)),
  );
  const columns = $derived(
    Array.from({ length: width }, (_, i): Role => layout.columns[i] ?? 'skip'),
  );

  /** Most roles belong to one column, so the column that had it takes this one's. */
  function setRole(column: number, role: Role): void {
    const isShared =
      ['skip', 'note', 'status'].includes(role) ||
      (role === 'translation' && columns[column] !== 'word');
    const holder = isShared ? -1 : columns.indexOf(role);
    onchange({
      columns: columns.map((each, i) =>
        i === column ? role : i === holder ? columns[column] : each,
      ),
    });
  }

  /** What was said of the header and the columns was about other rows. */
  function setStart({ valueAsNumber, validity }: HTMLInputElement): void {
    if (validity.valid)
      onchange({ startLine: valueAsNumber || undefined, header: undefined, columns: undefined });
  }
</script>

{#snippet check(
  label: string,
  checked: boolean | undefined,
  change: (isOn: boolean) => ReadOptions,
)}
  {#if checked !== undefined}
    <label class="check">
      <input
        type="checkbox"
        {checked}
        onchange={(event) => onchange(change(event.currentTarget.checked))}
      />
      {label}
    </label>
  {/if}
{/snippet}

<h3 class="label">Its columns</h3>
<div class="scroller">
  <table>
    <thead>
      <tr>
        {#if lines}<th><span class="unseen">Line</span></th>{/if}
        {#each columns as role, i (i)}
          <th>
            <span class="unseen">Column {i + 1}</span>
            <select
              aria-label="Column {i + 1}"
              value={role}
              onchange={(event) => setRole(i, event.currentTarget.value as Role)}
            >
              {#each Object.entries(ROLES) as [value, label] (value)}<option {value}>
                  {label}
                </option>{/each}
            </select>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, 4) as cells, row (row)}
        <tr class={{ header: hasHeader && row === 0 }}>
          {#if lines}<td class="note line">{lines[row]}</td>{/if}
          {#each columns as role, i (i)}<td class={{ note: role === 'skip' }}>
              <bdi>{cells[i]?.slice(0, 80)}</bdi>
            </td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
<div class="row apart" onclickcapture={ignoreSecondClick}>
  <button onclick={() => onswap(columns)}>
    <Icon svg={arrowLeftRightIcon} size={18} /> Swap the direction
  </button>
  {@render check('The first row is a header', hasHeader, (header) => ({ header }))}
  {@render check('Split synonyms in a cell', splits, (split) => ({
    split,
    splitLines: splitsLines,
  }))}
  {@render check('Each line of a cell is a synonym', splitsLines, (splitLines) => ({ splitLines }))}
</div>
{#if lines}
  <label class="start">
    The table starts on line
    <input
      type="number"
      min="1"
      inputmode="numeric"
      value={startLine ?? lines[0]}
      onchange={(event) => setStart(event.currentTarget)}
    />
  </label>
{/if}

<style>
  .scroller {
    position: relative;
    overflow-x: auto;
  }

  table {
    border-collapse: collapse;
  }

  th {
    padding: 2px 2px 0.25rem;
    font-weight: 400;
    text-align: start;
  }

  table th select {
    width: auto;
    padding-inline: 0.2rem 0;
    field-sizing: content;
  }

  td {
    max-width: 12rem;
    padding: 0.2rem 0.5rem;
    overflow: hidden;
    border-top: 1px solid var(--rule);
    font-size: 0.875rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .line {
    padding-inline-start: 0;
    font-weight: 400;
    text-align: end;
  }

  .start {
    display: flex;
    gap: 0.5rem;
    align-items: center;
  }

  .start input {
    width: 5rem;
  }

  .header {
    font-weight: 600;
  }
</style>
