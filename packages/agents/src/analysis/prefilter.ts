/** A longer line is not judged. */
export const LONGEST_LINE = 200_000;

/** Each way to start tests holds one of these words. A test keeps this in step with the tables. */
const TELLING_WORD =
  /\b(p?npm(?! (install|i|ci|add|view|ls)(\s|$))|p?npx|yarn|bunx?|turbo|nx|lerna|run-[sp]|vitest|jest|_?mocha|ava|tape?|hardhat|vue-cli-service|uvu|borp|jasmine|karma|cypress|wtr|test-runner|playwright|deno|react-scripts|craco|ng|angular)\b|--(test|run)\b/;

/** False only if the line surely runs no test. Most lines end here, before any parser is loaded. */
export const mayRunTests = (line: string): boolean =>
  line.length <= LONGEST_LINE && (TELLING_WORD.test(line) || TELLING_WORD.test(line.replace(/\\\n|["'\\]/g, '')));
