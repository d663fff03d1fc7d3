// Reads a link's parameters as they arrive from chat apps, mailers and redirects.

/** A redirector escapes the link that it forwards, and there can be one behind another. */
const MAX_ESCAPE_DEPTH = 3;

function decodeEscapes(text: string): string {
  return text.replace(/(?:%[0-9a-f]{2})+/gi, (escapes) =>
    new TextDecoder().decode(Uint8Array.from(escapes.slice(1).split('%'), (hex) => Number.parseInt(hex, 16))),
  );
}

/** Merges the query and the fragment of `url`, without escapes, zero-width characters or HTML's `&amp;`. */
export function readLinkParameters(url: string): URLSearchParams {
  let text = url;
  for (let depth = 0; depth < MAX_ESCAPE_DEPTH; depth++) text = decodeEscapes(text);
  const [, ...parts] = text.replace(/\p{Cf}/gu, '').split(/[?#]/);
  return new URLSearchParams(parts.join('&').replace(/&(amp;)+/g, '&'));
}
