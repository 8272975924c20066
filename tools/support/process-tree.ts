// What a program and all its children use, from Linux's /proc.
import { readdirSync, readFileSync } from 'node:fs';

const CLOCK_TICKS_A_SECOND = 100;

function read(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    // The process has just ended.
    return '';
  }
}

/** The fields of /proc/PID/stat that follow the name, which may hold spaces. */
function statOf(pid: number): number[] {
  const stat = read(`/proc/${pid}/stat`);
  return stat
    .slice(stat.lastIndexOf(')') + 2)
    .split(' ')
    .map(Number);
}

function treeOf(root: number): number[] {
  const parents = readdirSync('/proc')
    .map(Number)
    .filter(Boolean)
    .map((pid) => [pid, statOf(pid)[1]]);
  const tree = [root];
  for (const member of tree) tree.push(...parents.filter(([, parent]) => parent === member).map(([pid]) => pid));
  return tree;
}

/** Summed PSS, which counts shared pages once. */
export function megabytesOf(root: number): number {
  const kilobytes = treeOf(root).map((pid) =>
    Number(/^Pss:\s+(\d+)/m.exec(read(`/proc/${pid}/smaps_rollup`))?.[1] ?? 0),
  );
  return kilobytes.reduce((sum, size) => sum + size, 0) / 1024;
}

export function cpuSecondsOf(root: number): number {
  return (
    treeOf(root)
      .map(statOf)
      .reduce((sum, stat) => sum + (stat[11] + stat[12] || 0), 0) / CLOCK_TICKS_A_SECOND
  );
}

/** Clock ticks since boot: those in which this machine worked, and those stolen by its hypervisor. */
export function machineTicks(): { worked: number; stolen: number } {
  const [user, nice, system, , , irq, softIrq, stolen] = read('/proc/stat').split(/\s+/).slice(1).map(Number);
  return { worked: user + nice + system + irq + softIrq, stolen };
}
