/** One word that the shell reads back as exactly this text. */
export function quote(text: string, shell: 'zsh' | 'bash' | 'fish' = 'bash'): string {
  if (/^[\w@+:,./-][\w@%+=:,./-]*$/.test(text)) return text;
  return shell === 'fish' ? `'${text.replace(/[\\']/g, '\\$&')}'` : `'${text.replace(/'/g, `'\\''`)}'`;
}
