import type { Host } from '../../shared/contract.ts';
import { connectOverHttp } from './http-host.ts';

/** Electron's preload leaves a host on the window; without one, the page came from the browser host. */
export function connectHost(): Host {
  return (window as { heartbreaker?: Host }).heartbreaker ?? connectOverHttp();
}
