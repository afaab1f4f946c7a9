/** Replaces each `@@NAME@@`. What is put in is not searched again, so a user's path stays text. */
export const fillTemplate = (template: string, values: Record<string, string>): string =>
  template.replace(/@@(\w+)@@/g, (_, name: string) => values[name] as string);
