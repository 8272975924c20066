import { contextBridge, ipcRenderer } from 'electron';
import type { Bridge } from '../shared/contract.ts';
import { createEventQueue } from '../shared/host-events.ts';
import { CALL_CHANNEL, EVENT_CHANNEL } from './desktop/channels.ts';

const { on, emit } = createEventQueue();
ipcRenderer.on(EVENT_CHANNEL, (_event, name, payload) => emit(name, payload));

const call: Bridge['call'] = (name, argument) => ipcRenderer.invoke(CALL_CHANNEL, name, argument);
const bridge: Bridge = {
  on: on as Bridge['on'],
  call,
  callForText: (name, argument) => call(name, argument as never).then(JSON.stringify),
};
contextBridge.exposeInMainWorld('heartbreaker', bridge);
