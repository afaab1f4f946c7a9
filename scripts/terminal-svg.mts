// Draws a captured screen. It knows only the styles that the product prints.

const [CELL, LINE, MARGIN] = [8.4, 20, 16];
const [BACKGROUND, TEXT, DIM] = ['#16181d', '#d7dae0', '#8b919c'];
const COLOURS: Record<string, string> = { 31: '#f47067', 32: '#6bc46d', 33: '#e3b341' };

interface Style {
  colour?: string;
  weight?: 'bold' | 'dim';
}

function restyle(style: Style, code: string): Style {
  if (code === '0' || code === '') return {};
  if (code === '1' || code === '2') return { ...style, weight: code === '1' ? 'bold' : 'dim' };
  if (code === '22') return { colour: style.colour };
  return code.length === 2 && code.startsWith('3') ? { ...style, colour: COLOURS[code] } : style;
}

const pixels = (cells: number, margin = MARGIN): number => Number((margin + cells * CELL).toFixed(1));

/** Each word has its own place, so that columns line up in any font. Bars are shapes, since glyphs leave gaps. */
function draw(word: string, column: number, row: number, { colour, weight }: Style): string {
  const [x, y] = [pixels(column), MARGIN + row * LINE];
  const fill = colour ?? (weight === 'dim' ? DIM : TEXT);
  if (/^[█░]/.test(word)) {
    const opacity = word.startsWith('░') ? ' opacity="0.15"' : '';
    return `<rect x="${x}" y="${y + 2}" width="${pixels(word.length, 0)}" height="${LINE - 6}" fill="${fill}"${opacity}/>`;
  }
  const text = word.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<text x="${x}" y="${y + 14}" fill="${fill}"${weight === 'bold' ? ' font-weight="bold"' : ''}>${text}</text>`;
}

export function terminalToSvg(screen: string, columns: number, title: string): string {
  const lines = screen.trimEnd().split('\n');
  const shapes: string[] = [];
  let style: Style = {};
  for (const [row, line] of lines.entries()) {
    let column = 0;
    for (const [word, codes] of line.matchAll(/\p{Cc}\[([\d;]*)m|█+|░+| +|[^\p{Cc} █░]+/gu)) {
      if (codes !== undefined) style = codes.split(';').reduce(restyle, style);
      else {
        if (word.trim()) shapes.push(draw(word, column, row, style));
        column += word.length;
      }
    }
  }
  const [width, height] = [pixels(columns, 2 * MARGIN), lines.length * LINE + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="14">
<title>${title}</title>
<rect width="100%" height="100%" rx="8" fill="${BACKGROUND}"/>
${shapes.join('\n')}
</svg>
`;
}
