import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import mqtt from 'mqtt';

/** Why a line is down: the relay cannot be reached, or will not have us. */
export type Trouble = 'unreachable' | 'refused';

export interface Listener {
  up(): void;
  down(why: Trouble): void;
  hear(bytes: Uint8Array): void;
}

export interface Line {
  /** What is sent while the line is down is dropped. */
  send(topic: string, bytes: Uint8Array): void;
  close(): void;
}

/** Listens to one topic of a relay, and keeps trying to. It asks the relay to store nothing. */
export function openLine(relay: string, topic: string, listener: Listener): Line {
  const client = mqtt.connect(relay, {
    clientId: `faceup${bytesToHex(randomBytes(8))}`,
    clean: true,
    keepalive: 8,
    connectTimeout: 8000,
    reconnectPeriod: 1000,
    reconnectOnConnackError: true,
    resubscribe: false,
    queueQoSZero: false,
  });
  let why: Trouble = 'unreachable';
  client.on('connect', () => {
    why = 'unreachable';
    client.subscribe(topic, (error) => (error ? listener.down('refused') : listener.up()));
  });
  client.on('error', (error) => {
    // A number is the broker's own answer, as to a wrong password.
    why = 'code' in error && typeof error.code === 'number' ? 'refused' : 'unreachable';
  });
  client.on('close', () => client.disconnecting || listener.down(why));
  client.on('message', (_, bytes) => listener.hear(bytes));
  return {
    send: (to, bytes) => void (client.connected && client.publish(to, bytes as Buffer)),
    close: () => void client.end(!client.connected),
  };
}
