/** Node's crypto is slow to load, so that waits for the first use. */
export const digestOf = (text: string, length: number, form: 'hex' | 'base64url' = 'hex'): string =>
  (require('node:crypto') as typeof import('node:crypto'))
    .createHash('sha256')
    .update(text)
    .digest(form)
    .slice(0, length);
