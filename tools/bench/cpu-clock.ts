/** Time that other programs take from this one does not count, and time on its other threads does. */
export function cpuMilliseconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}
