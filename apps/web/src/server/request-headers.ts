// The guard sets these on every request that it lets through, over whatever the client sent.
export const CLIENT_HEADER = "x-countonce-client";
export const NONCE_HEADER = "x-countonce-nonce";
