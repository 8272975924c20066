import { app, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { PAGE_URL } from './protocol.ts';

const ALLOWED = ['clipboard-sanitized-write', 'screen-wake-lock'];

/** Must run before Electron is ready. Covers Chromium's own requests, which no CSP does. */
export function switchNetworkOff(): void {
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  // With no traffic to keep apart, the network service need not cost a process of its own.
  const features = [app.commandLine.getSwitchValue('enable-features'), 'NetworkServiceInProcess2'];
  app.commandLine.appendSwitch('enable-features', features.filter(Boolean).join());
}

/** Keeps the window on the game's page, whose only access to the outside is the contract. */
export function confine(contents: WebContents): void {
  contents.on('will-navigate', (event, url) => {
    if (url !== PAGE_URL) event.preventDefault();
  });
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.setWebRTCIPHandlingPolicy('disable_non_proxied_udp');

  const { session } = contents;
  session.setPermissionRequestHandler((_contents, permission, answer) => answer(ALLOWED.includes(permission)));
  session.setPermissionCheckHandler((_contents, permission) => ALLOWED.includes(permission));
  session.on('will-download', (event) => event.preventDefault());
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
}

export function isFromGame({ sender, senderFrame }: IpcMainInvokeEvent, game: WebContents): boolean {
  return sender === game && senderFrame?.parent === null && senderFrame.url.startsWith(PAGE_URL);
}
