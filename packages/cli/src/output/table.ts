import { paint, type Style, terminal } from './print';

export interface Column<Item> {
  title: string;
  text(item: Item): string;
  style?(item: Item): Style | undefined;
  alignRight?: boolean;
  /** A narrow terminal does without it. */
  isOptional?: boolean;
  /** It is left out if it has nothing but dashes. */
  hidesIfEmpty?: boolean;
  /** It gives up width when the table does not fit. `start` keeps the end, as suits a path. */
  shrinks?: boolean;
  cutsStart?(item: Item): boolean;
}

type Measure = (text: string) => number;

const GAP = 2;
const NARROWEST = 6;
const ROOMY = 100;

function cut(text: string, width: number, atStart: boolean, measure: Measure): string {
  if (measure(text) <= width) return text;
  const characters = atStart ? [...text].slice(-width) : [...text].slice(0, width);
  while (characters.length > 0 && measure(characters.join('')) >= width) characters.splice(atStart ? 0 : -1, 1);
  return atStart ? `…${characters.join('')}` : `${characters.join('')}…`;
}

/** Piped output is never cut, so that it can be searched. */
export const availableWidth = (): number => terminal()?.columns || Number(process.env.COLUMNS) || Infinity;

export async function renderTable<Item>(
  allColumns: Column<Item>[],
  items: Item[],
  available: number = availableWidth(),
): Promise<string[]> {
  const columns = allColumns
    .filter(({ isOptional }) => !isOptional || available >= ROOMY)
    .filter(({ hidesIfEmpty, text }) => !hidesIfEmpty || items.some((item) => text(item) !== '-'));
  const cells = [columns.map(({ title }) => title), ...items.map((item) => columns.map(({ text }) => text(item)))];
  const isPlain = cells.flat().every((text) => /^[ -~\u2026]*$/.test(text));
  const measure: Measure = isPlain ? (text) => text.length : (await import('string-width')).default;
  const widths = columns.map((_, index) => cells.reduce((most, row) => Math.max(most, measure(row[index] ?? '')), 0));

  for (let excess = widths.reduce((sum, width) => sum + width + GAP, -GAP) - available; excess > 0; excess--) {
    const widest = Math.max(NARROWEST, ...widths.filter((_, index) => columns[index]?.shrinks));
    if (widest === NARROWEST) break;
    widths[widths.findIndex((width, index) => width === widest && columns[index]?.shrinks)] = widest - 1;
  }
  const fits = widths.reduce((sum, width) => sum + width + GAP, -GAP) <= available;

  return cells.map((row, rowIndex) => {
    const item = items[rowIndex - 1];
    const line = columns.map((column, index) => {
      const width = widths[index] ?? 0;
      const text = cut(row[index] ?? '', width, item !== undefined && column.cutsStart?.(item) === true, measure);
      const padding = ' '.repeat(Math.max(0, width - measure(text)));
      const styled = fits ? paint(item === undefined ? 'bold' : column.style?.(item), text) : text;
      return column.alignRight ? padding + styled : styled + padding;
    });
    const text = line.join(' '.repeat(GAP)).trimEnd();
    return fits ? text : cut(text, available, false, measure);
  });
}
