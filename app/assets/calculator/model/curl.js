// A request as a command for a POSIX shell.

const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

export function curlCommand(url, body, language) {
  return [
    // Without --globoff, curl takes the brackets of an IPv6 host for a pattern.
    `curl --globoff ${quoted(url)}`,
    `-H ${quoted("Content-Type: application/json")}`,
    `-H ${quoted(`Accept-Language: ${language}`)}`,
    `--data-raw ${quoted(JSON.stringify(body))}`,
  ].join(" \\\n  ");
}
