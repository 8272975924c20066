export interface Skip {
  cause: string;
  file: string;
}

const MOST_FILES = 6;

/** Two lines for each cause, the commonest first. */
export function summarise(skips: Skip[]): string {
  const causes = [...new Set(skips.map(({ cause }) => cause))]
    .map((cause) => ({ cause, files: skips.filter((skip) => skip.cause === cause).map(({ file }) => file) }))
    .sort((a, b) => b.files.length - a.files.length);
  const lines = causes.flatMap(({ cause, files }) => {
    const names = [...new Set(files)].sort();
    const more = names.length > MOST_FILES ? ` and ${names.length - MOST_FILES} more` : '';
    return [
      `${String(files.length).padStart(5)}  ${cause}`,
      `       in ${names.slice(0, MOST_FILES).join(', ')}${more}`,
    ];
  });
  return ['Skipped, by cause:', ...lines].join('\n');
}
