export const CALL_CHANNEL = 'heartbreaker:call';
export const EVENT_CHANNEL = 'heartbreaker:event';
