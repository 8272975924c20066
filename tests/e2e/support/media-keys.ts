// A session bus of the test's own, on which it plays the part of a Linux desktop's media keys and panel (MPRIS).
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import type { TestContext } from 'vitest';
import { findProgram } from '../../../tools/support/virtual-display.ts';
import { need } from '../../support/reference.ts';
import { freshFolders, writeFiles } from './folders.ts';

const PLAYER = 'org.mpris.MediaPlayer2.Player';

export async function startMediaKeys(context: TestContext) {
  for (const program of ['dbus-daemon', 'dbus-send']) need(context, findProgram(program), program);
  const { root } = freshFolders(context);
  const address = `unix:path=${root}/bus`;
  // The standard configuration would let the game start the machine's desktop services.
  const policy =
    '<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>';
  writeFiles(root, { 'bus.conf': `<busconfig><type>session</type><listen>${address}</listen>${policy}</busconfig>` });
  const bus = spawn('dbus-daemon', [`--config-file=${root}/bus.conf`, '--print-address'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  context.onTestFinished(() => void bus.kill());
  await once(bus.stdout, 'data');

  async function send(name: string, ...args: string[]) {
    const options = [`--bus=${address}`, '--print-reply', `--dest=${name}`];
    return (await promisify(execFile)('dbus-send', [...options, ...args])).stdout;
  }
  async function sendToGame(...args: string[]) {
    const names = await send('org.freedesktop.DBus', '/', 'org.freedesktop.DBus.ListNames');
    const name = /org\.mpris\.[\w.]+/.exec(names)?.[0];
    if (!name) throw new Error('The game is not on the bus.');
    return send(name, '/org/mpris/MediaPlayer2', ...args);
  }

  return {
    /** For the game. */
    env: { DBUS_SESSION_BUS_ADDRESS: address },
    press: (key: 'Play' | 'Pause' | 'PlayPause' | 'Next' | 'Previous') => sendToGame(`${PLAYER}.${key}`),
    /** What a now-playing panel would show. */
    async panel() {
      const reply = await sendToGame('org.freedesktop.DBus.Properties.GetAll', `string:${PLAYER}`);
      const text = (name: string) => new RegExp(`"${name}"[^"]*"(.*)"`).exec(reply)?.[1];
      return {
        status: text('PlaybackStatus'),
        title: text('xesam:title'),
        artist: text('xesam:artist'),
        coverUrl: text('mpris:artUrl'),
      };
    },
  };
}
