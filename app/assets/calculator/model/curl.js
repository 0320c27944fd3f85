// A request as a command for a POSIX shell.

/** @param {string} text */
const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @type {(url: string, body: unknown, language: string) => string} */
export function curlCommand(url, body, language) {
  return [
    // Without --globoff, curl takes the brackets of an IPv6 host for a pattern.
    `curl --globoff ${quoted(url)}`,
    `-H ${quoted("Content-Type: application/json")}`,
    `-H ${quoted(`Accept-Language: ${language}`)}`,
    `--data-raw ${quoted(JSON.stringify(body))}`,
  ].join(" \\\n  ");
}
