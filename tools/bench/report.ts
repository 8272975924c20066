type Target = { atMost: number } | { atLeast: number };

/** One figure against its target. `detail` gives what it was worked out from. */
export function report(name: string, value: number, unit: string, target: Target, detail = ''): void {
  const met = 'atMost' in target ? value <= target.atMost : value >= target.atLeast;
  const limit = 'atMost' in target ? `at most ${target.atMost}` : `at least ${target.atLeast}`;
  console.log(`${met ? 'ok    ' : 'MISSED'} ${name}: ${value.toFixed(2)}${unit} (${limit}) ${detail}`);
  if (!met) process.exitCode = 1;
}
