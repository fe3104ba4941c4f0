import { x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { scryptAsync } from '@noble/hashes/scrypt.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { CODE_LENGTH, codeFrom } from './code.ts';

// Keys are hexadecimal strings. docs/room-protocol.md explains how they fit together.

/** A code is short, so each guess at one must be expensive: scrypt with 16 MB. */
const stretch = (secret: Uint8Array, purpose: string, dkLen: number): Promise<Uint8Array> =>
  scryptAsync(secret, `faceup ${purpose} 1`, { N: 2 ** 14, r: 8, p: 1, dkLen });

export const newSecretKey = (): string => bytesToHex(x25519.utils.randomSecretKey());

export const publicKeyOf = (secretKey: string): string =>
  bytesToHex(x25519.getPublicKey(hexToBytes(secretKey)));

/** A room's code is a hash of its host's public key, so nobody else can pose as the host. */
export const codeOf = async (hostKey: string): Promise<string> =>
  codeFrom(await stretch(hexToBytes(hostKey), 'code', CODE_LENGTH));

/**
 * The key shared by all who know the code. It keeps the relay and strangers out.
 * The label 'door' is part of the protocol, and cannot change.
 */
export const roomKeyOf = async (code: string): Promise<string> =>
  bytesToHex(await stretch(utf8ToBytes(code), 'door', 32));

/** A guest's own topic. With no `guestKey`, the host's topic. */
export function topicOf(roomKey: string, guestKey = ''): string {
  const name = (of: string): string =>
    bytesToHex(hkdf(sha256, hexToBytes(roomKey), undefined, utf8ToBytes(`topic ${of}`), 12));
  return `faceup/${name('room')}/${name(guestKey)}`;
}

/** The topic on which the host sends to all guests at once. */
export const broadcastTopicOf = (roomKey: string): string => topicOf(roomKey, 'all');

/** Known only to the host and one guest: a key for each direction. */
export interface SharedKeys {
  sending: Uint8Array;
  receiving: Uint8Array;
}

/** Throws if `theirKey` is not a valid public key. */
export function sharedKeysWith(secretKey: string, theirKey: string, roomKey: string): SharedKeys {
  const shared = x25519.getSharedSecret(hexToBytes(secretKey), hexToBytes(theirKey));
  const keyFor = (receiver: string): Uint8Array =>
    hkdf(sha256, shared, hexToBytes(roomKey), utf8ToBytes(`to ${receiver}`), 32);
  return { sending: keyFor(theirKey), receiving: keyFor(publicKeyOf(secretKey)) };
}
