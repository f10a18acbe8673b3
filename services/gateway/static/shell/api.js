/** The public HTTP API. */

import { keepReceipt } from "../receipts/shelf.js";

export const API = "/api/v1";

const PASSING = [0, 429, 502, 503, 504];
const PATIENCE_MS = 20_000;

/** @type {Set<Request>} Requests that change something, and are still being insisted on. */
export const unanswered = new Set();

/** A refusal in words. Its status is 0 if no answer came. */
export class Problem extends Error {
  /**
   * @param {number} status
   * @param {{detail?: string, rule?: string, rule_url?: string}} body
   * @param {number} retryAfter In seconds.
   */
  constructor(status, body, retryAfter = 0) {
    super(body.detail ?? `The server answered with status ${status}.`);
    this.status = status;
    /** False if the answer is not Meadhall's own, as from a proxy. */
    this.explained = body.detail !== undefined;
    this.rule = body.rule;
    this.ruleUrl = body.rule_url;
    this.retryAfter = retryAfter;
  }
}

/** @typedef {{token?: string, body?: unknown, key?: string, method?: "PUT" | "DELETE"}} Request */

/**
 * Unless the method is named, a GET, or a POST if there is a body.
 * @param {string} path
 * @param {Request} request
 * @returns {Promise<any>}
 */
export async function call(path, { token, body, key, method } = {}) {
  /** @type {Record<string, string>} */
  const headers = {};
  if (token) headers.Authorization = `Bearer ${token}`;
  if (key) headers["Idempotency-Key"] = key;
  if (body) headers["Content-Type"] = "application/json";
  let reply;
  try {
    reply = await fetch(API + path, {
      method: method ?? (body ? "POST" : "GET"),
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (reply.ok) {
      const answer = await reply.json();
      if (answer?.receipt) keepReceipt(answer.receipt, answer.at);
      return answer;
    }
  } catch {
    throw new Problem(0, { detail: "The server cannot be reached." });
  }
  const wait = Number(reply.headers.get("Retry-After")) || 0;
  throw new Problem(reply.status, await reply.json().catch(() => ({})), wait);
}

/**
 * Call until the server says yes or no. Only for requests that are safe to repeat.
 * @param {string} path
 * @param {Request} request
 * @param {(why: Problem) => void} [onDelay]
 */
export async function insist(path, request = {}, onDelay) {
  for (let tries = 0; ; tries++) {
    try {
      if (request.body) unanswered.add(request);
      return await call(path, request);
    } catch (error) {
      if (!(error instanceof Problem && PASSING.includes(error.status))) throw error;
      onDelay?.(error);
      const wait = Math.max(backoff(tries), error.retryAfter * 1000);
      await new Promise((resume) => setTimeout(resume, wait));
    } finally {
      unanswered.delete(request);
    }
  }
}

/**
 * Milliseconds to wait, spread so that a restarted server is not met by everyone at once.
 * @param {number} tries
 */
export function backoff(tries) {
  return Math.min(400 * 2 ** tries, 8000) * (0.5 + Math.random() / 2);
}

/** 128 random bits in hex. `crypto.randomUUID` is missing on plain HTTP. */
export function randomKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {string} game
 * @param {string} rule
 */
export function ruleUrl(game, rule) {
  return `/rules/${rule.startsWith("TBL-") ? "table" : game}#${rule}`;
}
